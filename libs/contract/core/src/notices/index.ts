export * from './contacts';
export * from './detail';
export * from './marks';
export * from './summary';
