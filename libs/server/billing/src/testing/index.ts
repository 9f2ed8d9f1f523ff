export { startBilling } from './start-billing';
