import { readEnvironment, type Environment } from '@tw/server-platform';
import { z } from 'zod';

const needed = z.string('must be set too').trim();
const address = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

const wechat = z.object({
  WECHAT_PAY_MCHID: needed,
  WECHAT_PAY_APPID: needed,
  WECHAT_PAY_SERIAL: needed,
  WECHAT_PAY_PRIVATE_KEY_FILE: needed,
  WECHAT_PAY_API_V3_KEY: needed.length(32, 'must have 32 characters'),
  WECHAT_PAY_PUBLIC_KEY_ID: needed,
  WECHAT_PAY_PUBLIC_KEY_FILE: needed,
  WECHAT_PAY_URL: address.default('https://api.mch.weixin.qq.com/'),
});

const alipay = z.object({
  ALIPAY_APP_ID: needed,
  ALIPAY_SELLER_ID: needed,
  ALIPAY_PRIVATE_KEY_FILE: needed,
  ALIPAY_PUBLIC_KEY_FILE: needed,
  ALIPAY_MODES: needed
    .default('alipayScan,alipayWeb,alipayWap')
    .transform((list) => list.split(/\s*,\s*/))
    .pipe(z.array(z.enum(['alipayScan', 'alipayWeb', 'alipayWap']))),
  ALIPAY_SCAN_PRODUCT: z
    .enum(['FACE_TO_FACE_PAYMENT', 'QR_CODE_OFFLINE'])
    .default('FACE_TO_FACE_PAYMENT'),
  ALIPAY_URL: address.default('https://openapi.alipay.com/gateway.do'),
});

const transfer = z.object({
  TRANSFER_PAYEE: needed,
  TRANSFER_BANK: needed,
  TRANSFER_ACCOUNT_NO: needed,
});

export type WechatSettings = z.output<typeof wechat>;
export type AlipaySettings = z.output<typeof alipay>;

/** A group is off while none of it is set. `<BRAND>_NAME` stands before `NAME`. */
function readGroup<Group extends z.ZodObject>(group: Group, env: Environment, brand: string) {
  const values = Object.keys(group.shape).map(
    (name) => [name, env[`${brand.toUpperCase()}_${name}`] ?? env[name]] as const,
  );
  const isOn = values.some(([, value]) => value?.trim());
  return isOn ? readEnvironment(group, Object.fromEntries(values)) : undefined;
}

export const readMerchantSettings = (env: Environment, brand: string) => ({
  wechat: readGroup(wechat, env, brand),
  alipay: readGroup(alipay, env, brand),
  transfer: readGroup(transfer, env, brand),
});
