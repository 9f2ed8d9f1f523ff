export * from './corrections';
export * from './decisions';
export * from './erasures';
export * from './field-fill';
export * from './organisation-merges';
