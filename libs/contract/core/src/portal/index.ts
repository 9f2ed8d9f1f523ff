export * from './brand-settings';
export * from './buy-points';
export * from './dictionaries';
export * from './freshness';
export * from './menus';
export * from './my-data';
export * from './user-info';
