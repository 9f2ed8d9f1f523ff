export * from './likely-bidders';
export * from './price-guide';
