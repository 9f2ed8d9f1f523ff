export * from './verdicts';
export * from './notice-fit';
export * from './openings';
