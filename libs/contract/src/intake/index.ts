export * from './source-coverage';
