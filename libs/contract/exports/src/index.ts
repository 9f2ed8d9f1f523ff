export * from './orders';
export * from './templates';
