import { codeOf, type Check, type Finding } from '@tw/server-platform';
import type { AliyunReply } from './sms/sms-channel';

interface Channels {
  mail: { configured: boolean; dkim?: string; verify(): Promise<unknown> };
  sms: { queryTemplate(): Promise<AliyunReply | undefined> };
}

async function examineMail({ mail }: Channels): Promise<Finding> {
  if (!mail.configured)
    return { status: 'off', detail: 'Members get no e-mail: set SMTP_URL and MAIL_FROM.' };
  try {
    await mail.verify();
    const signing = mail.dkim ? ` Mail is signed for the key at ${mail.dkim}.` : '';
    return {
      status: 'ok',
      detail: `The SMTP server accepts the connection and any sign-in.${signing}`,
    };
  } catch (error) {
    const cause =
      codeOf(error) === 'EAUTH'
        ? 'refuses the user name or password'
        : `cannot be reached (${codeOf(error)})`;
    return { status: 'fault', detail: `The server at SMTP_URL ${cause}.` };
  }
}

const approved = '1';

async function examineSms({ sms }: Channels): Promise<Finding> {
  const reply = await sms.queryTemplate();
  if (!reply)
    return {
      status: 'off',
      detail: 'Nobody can register or reset a password by SMS: set the ALIYUN_SMS settings.',
    };
  if (/permission/i.test(reply.Code))
    return {
      status: 'warning',
      detail: 'The key may not read templates, so sending was not checked.',
    };
  if (reply.Code !== 'OK')
    return {
      status: 'fault',
      detail: `Aliyun did not show the template (${reply.Code}): check the ALIYUN_SMS settings.`,
    };
  return reply.TemplateStatus === approved
    ? { status: 'ok', detail: 'Aliyun accepts the key, and has approved the template.' }
    : { status: 'fault', detail: 'Aliyun has not approved ALIYUN_SMS_CODE_TEMPLATE.' };
}

export const messagingChecks = (channels: Channels): Check[] => [
  { name: 'e-mail', run: () => examineMail(channels) },
  { name: 'SMS', run: () => examineSms(channels) },
];
