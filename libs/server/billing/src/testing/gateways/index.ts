// Nothing here needs Jest, so the browser journeys use these servers too.
export { startLocalAlipay } from './local-alipay';
export { postNotice, type Notice } from './local-server';
export { startLocalWechatPay } from './local-wechat-pay';
