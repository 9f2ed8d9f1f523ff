import { readEnvironment, type Platform } from '@tw/server-platform';
import { z } from 'zod';
import type { Channel, Outcome } from '../outbox/channel';
import { signRequest } from './aliyun-signature';

export interface SmsContent {
  brand: string;
  phone: string;
  code: string;
}

const needed = z.string('is needed with the other ALIYUN_SMS settings');

const variables = z.object({
  ALIYUN_SMS_KEY_ID: needed,
  ALIYUN_SMS_KEY_SECRET: needed,
  ALIYUN_SMS_SIGN_NAME: needed,
  ALIYUN_SMS_CODE_TEMPLATE: needed,
  ALIYUN_SMS_ENDPOINT: z.url({ protocol: /^https?$/ }).default('https://dysmsapi.aliyuncs.com'),
});

const timeoutMs = 10_000;
const aliyunReply = z.object({ Code: z.string(), TemplateStatus: z.coerce.string().optional() });

type Settings = z.output<typeof variables>;
export type AliyunReply = z.output<typeof aliyunReply>;

/** The address can hold a code, and Aliyun's messages can quote it: only its verdict is kept. */
function ask(
  settings: Settings,
  action: string,
  query: Record<string, string>,
): Promise<AliyunReply> {
  const account = {
    endpoint: settings.ALIYUN_SMS_ENDPOINT,
    keyId: settings.ALIYUN_SMS_KEY_ID,
    secret: settings.ALIYUN_SMS_KEY_SECRET,
  };
  const { url, headers } = signRequest(account, action, {
    ...query,
    TemplateCode: settings.ALIYUN_SMS_CODE_TEMPLATE,
  });
  const signal = AbortSignal.timeout(timeoutMs);
  return fetch(url, { method: 'POST', headers, signal, redirect: 'error' })
    .then(async (response) => aliyunReply.parse(await response.json()))
    .catch(() => ({ Code: 'no answer' }));
}

const outcomes: Record<string, Outcome> = {
  OK: { status: 'sent' },
  'isp.SYSTEM_ERROR': { status: 'retry', reason: '短信服务繁忙，请稍后再试' },
  'isv.BUSINESS_LIMIT_CONTROL': { status: 'stop', reason: '该号码接收短信过于频繁，请稍后再试' },
  'isv.MOBILE_NUMBER_ILLEGAL': { status: 'stop', reason: '该号码无法接收短信' },
};

export function createSmsChannel({ env, log }: Platform) {
  const configured = Object.keys(variables.shape).some((name) => env[name]?.trim());
  const settings = configured ? readEnvironment(variables, env) : undefined;

  const channel: Channel<SmsContent> = {
    describe: ({ phone }) => `${phone.slice(0, 3)}****${phone.slice(-4)}`,

    async deliver({ brand, phone, code }) {
      if (!settings) return { status: 'stop', reason: '本站未开通短信服务' };
      const { Code: verdict } = await ask(settings, 'SendSms', {
        PhoneNumbers: phone,
        SignName:
          env[`${brand.toUpperCase()}_SMS_SIGN_NAME`]?.trim() || settings.ALIYUN_SMS_SIGN_NAME,
        TemplateParam: JSON.stringify({ code }),
      });
      if (verdict !== 'OK') log.warn({ verdict }, 'Aliyun did not accept an SMS');
      // SendSms is not idempotent, so a request that got no answer is never repeated.
      return outcomes[verdict] ?? { status: 'stop', reason: '短信发送失败，请稍后再试或联系客服' };
    },
  };

  return {
    ...channel,
    configured,
    /** Tries the key and the template without sending a message. Undefined where SMS is not set up. */
    queryTemplate: async () => settings && ask(settings, 'GetSmsTemplate', {}),
  };
}
