export * from './calls';
export * from './row';
