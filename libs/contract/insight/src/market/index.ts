export * from './analysis';
export * from './figures';
export * from './parts';
export * from './rankings';
