export * from './bid-desk';
export * from './eligibility';
export * from './rivals';
