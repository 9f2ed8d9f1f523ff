import { rawOutput } from '@tw/vocabulary';
import { call } from '../calls/call';

export const wechatPayNotice = call({
  method: 'POST',
  path: '/workbench/api/pay-notices/wechat',
  summary: "WeChat Pay's signed callback",
  access: 'public',
  rawBody: true,
  output: rawOutput,
});

export const alipayNotice = call({
  method: 'POST',
  path: '/workbench/api/pay-notices/alipay',
  summary: "Alipay's signed callback",
  access: 'public',
  rawBody: true,
  output: rawOutput,
});
