export * from './fields';
export * from './orders';
export * from './templates';
