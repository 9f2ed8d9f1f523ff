export * from './notice-fit';
export * from './openings';
export * from './standing';
export * from './paste';
