export * from './calendar';
export * from './card';
export * from './cards';
export * from './day-ranges';
export * from './deposits';
export * from './holidays';
