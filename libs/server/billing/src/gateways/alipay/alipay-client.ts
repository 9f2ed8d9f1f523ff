import { messageOf } from '@tw/server-platform';
import { shanghaiIso } from '@tw/vocabulary';
import { z } from 'zod';
import { gatewayTimeoutMs } from '../gateway';
import { readPrivateKey, readPublicKey } from '../keys';
import type { AlipaySettings } from '../merchant-settings';
import { readSignedForm } from './alipay-notice';

const alipayReply = z.looseObject({
  code: z.string(),
  msg: z.string().optional(),
  sub_code: z.string().optional(),
  sub_msg: z.string().optional(),
});

type AlipayReply = z.output<typeof alipayReply>;

/** Alipay's times are Shanghai's, and do not say so. */
export const alipayTime = (instant: number) => shanghaiIso(instant).slice(0, 19).replace('T', ' ');

export const describeReply = ({ code, msg, sub_code, sub_msg }: AlipayReply) =>
  `Alipay: ${sub_code ?? code} ${sub_msg ?? msg ?? ''}`.trim();

/** The reply where it is a success, and null where it is one of the `expected` refusals. */
export function accepted(reply: AlipayReply, ...expected: string[]) {
  if (reply.code === '10000') return reply;
  if (expected.some((code) => reply.sub_code?.toUpperCase().endsWith(code))) return null;
  throw new Error(describeReply(reply));
}

export async function openAlipayClient(settings: AlipaySettings) {
  const privateKey = await readPrivateKey(settings.ALIPAY_PRIVATE_KEY_FILE);
  const alipayPublicKey = await readPublicKey(settings.ALIPAY_PUBLIC_KEY_FILE);

  async function loadSdk() {
    const { AlipaySdk } = await import('alipay-sdk');
    return new AlipaySdk({
      appId: settings.ALIPAY_APP_ID,
      privateKey,
      keyType: 'PKCS8',
      alipayPublicKey,
      gateway: settings.ALIPAY_URL,
      timeout: gatewayTimeoutMs,
      camelcase: false,
    });
  }

  // Left to itself, the SDK stamps a request in the process's time zone.
  const stamped = (bizContent: object, extra: object) => ({
    ...extra,
    bizContent,
    timestamp: alipayTime(Date.now()),
  });

  return {
    async exec(method: string, bizContent: object, extra = {}) {
      const sdk = await loadSdk();
      const reply = await sdk
        .exec(method, stamped(bizContent, extra), { validateSign: true })
        .catch((error: unknown) => {
          throw new Error(`Alipay: no signed answer to ${method} (${messageOf(error)})`);
        });
      return alipayReply.parse(reply);
    },

    pageUrl: async (method: string, bizContent: object, extra: object) =>
      (await loadSdk()).pageExecute(method, 'GET', stamped(bizContent, extra)),

    readNotice: (body: Buffer) => readSignedForm(body, alipayPublicKey),
  };
}

export type AlipayClient = Awaited<ReturnType<typeof openAlipayClient>>;
