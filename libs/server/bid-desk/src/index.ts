export { createBidDesk, type BidDesk } from './bid-desk';
