export * from './batches';
export * from './import-terms';
export * from './source-coverage';
export * from './source-editing';
export * from './source-health';
export * from './source-owed';
export * from './uploads';
