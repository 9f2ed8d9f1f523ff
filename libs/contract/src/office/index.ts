export * from './staff-pages';
