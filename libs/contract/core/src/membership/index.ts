export * from './levels';
export * from './limits';
export * from './purchase';
export * from './periods';
