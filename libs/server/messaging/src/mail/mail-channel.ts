import { codeOf, readEnvironment, type Platform } from '@tw/server-platform';
import { z } from 'zod';
import type { Channel, Outcome } from '../outbox/channel';

export interface MailContent {
  to: string;
  subject: string;
  text: string;
  /** The caller escapes whatever it puts in. */
  html?: string;
  /** The sender's name beside MAIL_FROM, usually the brand's. */
  fromName?: string;
  headers?: Record<string, string>;
}

const variables = z
  .object({
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' }),
    MAIL_FROM: z.email('must be an e-mail address'),
  })
  .partial()
  .refine(({ SMTP_URL, MAIL_FROM }) => !SMTP_URL || MAIL_FROM, {
    path: ['MAIL_FROM'],
    message: 'is needed with SMTP_URL',
  });

const timeoutMs = 20_000;
const smtpReply = z.object({ responseCode: z.number() });

function outcomeOf(error: unknown): Outcome {
  // A wrong password is the operator's to mend, and the message can still go afterwards.
  if (codeOf(error) === 'EAUTH') return { status: 'retry', reason: '邮件服务器登录失败' };
  const replyCode = smtpReply.safeParse(error).data?.responseCode;
  if (!replyCode) return { status: 'retry', reason: '无法连接邮件服务器' };
  return replyCode >= 500
    ? { status: 'stop', reason: `邮件被拒收（${replyCode}），请核对邮箱地址` }
    : { status: 'retry', reason: `邮件服务器暂时无法接收（${replyCode}）` };
}

async function transportTo(url: string) {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    url,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });
}

export function createMailChannel({ env, log }: Platform) {
  const { SMTP_URL, MAIL_FROM } = readEnvironment(variables, env);

  const channel: Channel<MailContent> = {
    describe: ({ to }) => to.replace(/^([^@]{1,2})[^@]*/, '$1***'),

    async deliver({ to, subject, text, html, fromName = '', headers }) {
      if (!SMTP_URL || !MAIL_FROM) return { status: 'stop', reason: '本站未开通邮件发送' };
      const transport = await transportTo(SMTP_URL);
      try {
        await transport.sendMail({
          from: { name: fromName, address: MAIL_FROM },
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
    configured: SMTP_URL !== undefined,
    /** Connects and signs in, and sends nothing. */
    verify: async () => SMTP_URL && (await transportTo(SMTP_URL)).verify(),
  };
}
