export { createBilling, type Billing } from './billing';
export type { Goods } from './orders/goods';
export { fenOf, yuanOf } from './gateways/yuan';
