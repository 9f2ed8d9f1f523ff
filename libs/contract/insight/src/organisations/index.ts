export * from './directory';
export * from './history';
export * from './profile';
export * from './relations';
