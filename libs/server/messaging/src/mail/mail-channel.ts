import { codeOf, type Brand, type Platform } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import { z } from 'zod';
import { addressHash, type Channel, type Outcome } from '../outbox/channel';
import { domainOf, readMailSettings, type MailSettings } from './mail-settings';

export type Sender = Pick<Brand, 'name' | 'origin'>;

export interface MailContent {
  to: string;
  /** Its name stands beside MAIL_FROM, and a new address is confirmed on its site. */
  from: Sender;
  subject: string;
  text: string;
  /** The caller escapes whatever it puts in. */
  html?: string;
  headers?: Record<string, string>;
}

const timeoutMs = 20_000;
const throttledMs = 15 * minuteMs;
const smtpReply = z.object({ responseCode: z.number(), response: z.string() });

// QQ Mail says "550 Connection frequency limited", and the same of an IP, a domain and a sender.
const throttle = /frequency limit|rate limit|too (fast|frequent)|too many (connections|messages)/i;

function outcomeOf(error: unknown): Outcome {
  const { responseCode: code, response = '' } = smtpReply.safeParse(error).data ?? {};
  if (throttle.test(response))
    return { status: 'retry', reason: `邮件服务器限流（${code}）`, waitMs: throttledMs };
  // A wrong password is the operator's to mend, and the message can still go afterwards.
  if (codeOf(error) === 'EAUTH') return { status: 'retry', reason: '邮件服务器登录失败' };
  if (!code) return { status: 'retry', reason: '无法连接邮件服务器' };
  return code >= 500
    ? { status: 'stop', reason: `邮件被拒收（${code}），请核对邮箱地址` }
    : { status: 'retry', reason: `邮件服务器暂时无法接收（${code}）` };
}

/** One connection carries mail after mail, since servers count connections too. */
async function connect({ url, dkim }: MailSettings) {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    url,
    dkim,
    pool: true,
    maxConnections: 1,
    // Trying again is the outbox's business, which records it.
    maxRequeues: 0,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });
}

export function createMailChannel({ env, log }: Platform) {
  const settings = readMailSettings(env);
  let transport: ReturnType<typeof connect> | undefined;

  const channel: Channel<MailContent> = {
    describe: ({ to }) => to.replace(/^([^@]{1,2})[^@]*/, '$1***'),
    lane: ({ to }) => ({
      key: addressHash(domainOf(to)),
      limits: settings ? [{ max: settings.perMinute, windowMs: minuteMs }] : [],
    }),

    async deliver({ to, from, subject, text, html, headers }) {
      if (!settings) return { status: 'stop', reason: '本站未开通邮件发送' };
      try {
        const connected = await (transport ??= connect(settings));
        await connected.sendMail({
          from: { name: from.name, address: settings.address },
          // As an object it stays one address, whatever commas it holds.
          to: { name: '', address: to },
          subject,
          text,
          html,
          headers,
        });
        return { status: 'sent' };
      } catch (error) {
        const outcome = outcomeOf(error);
        log.warn({ code: codeOf(error), ...outcome }, 'a mail was not accepted');
        return outcome;
      }
    },
  };

  return {
    ...channel,
    configured: settings !== undefined,
    dkim: settings?.dkim && `${settings.dkim.keySelector}._domainkey.${settings.dkim.domainName}`,
    /** Connects and signs in, and sends nothing. */
    verify: async () => settings && (await (transport ??= connect(settings))).verify(),
    close: async () => (await transport)?.close(),
  };
}
