import { codeOf, type Check, type Finding } from '@tw/server-platform';

interface Channels {
  mail: { configured: boolean; verify(): Promise<unknown> };
  sms: { configured: boolean };
}

async function examineMail({ mail }: Channels): Promise<Finding> {
  if (!mail.configured)
    return { status: 'off', detail: 'Members get no e-mail: set SMTP_URL and MAIL_FROM.' };
  try {
    await mail.verify();
    return { status: 'ok', detail: 'The SMTP server accepts the connection and any sign-in.' };
  } catch (error) {
    const cause =
      codeOf(error) === 'EAUTH'
        ? 'refuses the user name or password'
        : `cannot be reached (${codeOf(error)})`;
    return { status: 'fault', detail: `The server at SMTP_URL ${cause}.` };
  }
}

const examineSms = ({ sms }: Channels): Finding =>
  sms.configured
    ? {
        status: 'ok',
        detail: 'The settings are complete. Aliyun was not asked, since that would send a message.',
      }
    : {
        status: 'off',
        detail: 'Nobody can register or reset a password by SMS: set the ALIYUN_SMS settings.',
      };

export const messagingChecks = (channels: Channels): Check[] => [
  { name: 'e-mail', run: () => examineMail(channels) },
  { name: 'SMS', run: () => examineSms(channels) },
];
