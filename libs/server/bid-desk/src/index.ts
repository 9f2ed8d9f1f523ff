export { createBidDesk } from './bid-desk';
