export * from './calendar';
export * from './card';
export * from './cards';
export * from './deposits';
export * from './holidays';
