export * from './notice-fit';
export * from './openings';
