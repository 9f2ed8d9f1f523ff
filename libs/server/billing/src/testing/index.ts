export { postNotice, startLocalAlipay, startLocalWechatPay } from './gateways';
export { startBilling } from './start-billing';
