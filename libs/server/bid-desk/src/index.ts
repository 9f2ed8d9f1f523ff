export { createBidDesk, type BidDesk } from './bid-desk';
export type { Contest } from './rivals/contest';
export { marketOf } from './rivals/market';
export { weighFirms, type Signals } from './rivals/signals';
