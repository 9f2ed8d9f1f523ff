export * from './lists';
export * from './options';
export * from './recent';
export * from './terms';
export * from './words';
