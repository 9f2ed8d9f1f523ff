export { createDemo } from './demo';
export { inventNotices } from './market/market';
