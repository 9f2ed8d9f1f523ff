export * from './corrections';
export * from './decisions';
export * from './erasures';
export * from './fact-reports';
export * from './field-fill';
export * from './organisation-merges';
