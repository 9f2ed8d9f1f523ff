export * from './contacts';
export * from './corrections';
export * from './detail';
export * from './marks';
export * from './summary';
