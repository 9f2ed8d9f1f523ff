export { createBilling, type Billing } from './billing';
export type { Goods } from './orders/goods';
