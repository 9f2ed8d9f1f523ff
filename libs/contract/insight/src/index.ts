export * from './dashboard';
export * from './forecasts';
export * from './market';
export * from './organisations';
