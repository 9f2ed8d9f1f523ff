import type { IncomingHttpHeaders } from 'node:http';
import { messageOf } from '@tw/server-platform';
import { z } from 'zod';
import { gatewayTimeoutMs } from '../gateway';
import { readPrivateKey, readPublicKey } from '../keys';
import type { WechatSettings } from '../merchant-settings';

const maxClockSkewSeconds = 300;

// It loads only in sloppy mode, so package.json lists it in `dependencies`, outside the bundle.
const loadSdk = () => import('wechatpay-axios-plugin');

const refusedReply = z.object({
  response: z.object({
    status: z.number().min(400),
    data: z.object({ code: z.string(), message: z.string().default('') }),
  }),
});

const signedHeaders = z.object({
  'wechatpay-timestamp': z.string().regex(/^\d+$/),
  'wechatpay-nonce': z.string(),
  'wechatpay-serial': z.string(),
  'wechatpay-signature': z.string(),
});

const sealedNotice = z.object({
  event_type: z.string(),
  resource: z.object({
    ciphertext: z.string(),
    nonce: z.string(),
    associated_data: z.string().default(''),
  }),
});

/** The SDK's own errors hold the request's settings, private key included, and must not be logged. */
export class WechatError extends Error {
  /** Without underscores, whose places vary between WeChat's calls. */
  readonly code: string | undefined;
  readonly status: number | undefined;

  constructor(error: unknown) {
    const reply = refusedReply.safeParse(error).data?.response;
    super(`WeChat Pay: ${reply ? `${reply.data.code} ${reply.data.message}` : messageOf(error)}`);
    this.code = reply?.data.code.replaceAll('_', '');
    this.status = reply?.status;
  }
}

export async function openWechatClient(settings: WechatSettings) {
  const privateKey = await readPrivateKey(settings.WECHAT_PAY_PRIVATE_KEY_FILE);
  const publicKey = await readPublicKey(settings.WECHAT_PAY_PUBLIC_KEY_FILE);
  const { WECHAT_PAY_PUBLIC_KEY_ID: publicKeyId } = settings;

  async function request(method: 'GET' | 'POST', path: string, body?: object, options = {}) {
    const { Wechatpay } = await loadSdk();
    const { client } = new Wechatpay({
      mchid: settings.WECHAT_PAY_MCHID,
      serial: settings.WECHAT_PAY_SERIAL,
      privateKey,
      certs: { [publicKeyId]: publicKey },
      baseURL: settings.WECHAT_PAY_URL,
      headers: { 'Wechatpay-Serial': publicKeyId },
      timeout: gatewayTimeoutMs,
      proxy: false,
    });
    try {
      const reply: { data: unknown } = await client.request(path, method, body, options);
      return reply.data;
    } catch (error) {
      throw new WechatError(error);
    }
  }

  async function openNotice(body: Buffer, headers: IncomingHttpHeaders) {
    const { Aes, Formatter, Rsa } = await loadSdk();
    const signed = signedHeaders.parse(headers);
    const timestamp = signed['wechatpay-timestamp'];
    if (Math.abs(Date.now() / 1000 - Number(timestamp)) > maxClockSkewSeconds)
      throw new Error('its timestamp is more than five minutes off');

    if (signed['wechatpay-serial'] !== publicKeyId) throw new Error('it names an unknown key');
    const message = Formatter.response(timestamp, signed['wechatpay-nonce'], body.toString());
    if (!Rsa.verify(message, signed['wechatpay-signature'], publicKey))
      throw new Error('its signature is wrong');

    const { event_type: event, resource } = sealedNotice.parse(JSON.parse(body.toString()));
    const { ciphertext, nonce, associated_data: aad } = resource;
    const plain = Aes.AesGcm.decrypt(ciphertext, settings.WECHAT_PAY_API_V3_KEY, nonce, aad);
    return { event, resource: JSON.parse(plain) as unknown };
  }

  return { request, openNotice };
}

export type WechatClient = Awaited<ReturnType<typeof openWechatClient>>;

/** Turns the listed refusals into null. */
export const unless =
  (...codes: string[]) =>
  (error: unknown) => {
    if (error instanceof WechatError && codes.includes(error.code ?? '')) return null;
    throw error;
  };
