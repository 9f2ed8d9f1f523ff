export * from './analysis';
export * from './figures';
export * from './rankings';
