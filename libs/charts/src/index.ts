export * from './figures';
export * from './market-charts';
export * from './market-measures';
export * from './organisation-charts';
