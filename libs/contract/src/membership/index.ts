export * from './levels';
export * from './purchase';
export * from './standing';
