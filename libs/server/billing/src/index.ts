export { createBilling, type Billing, type UpToBilling } from './billing';
export type { Goods } from './orders/goods';
export { fenOf, yuanOf } from './gateways/yuan';
