import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { OperatorError, readEnvironment, type Environment } from '@tw/server-platform';
import { z } from 'zod';

const needs = (setting: string, other: string) => ({
  path: [other],
  message: `is needed with ${setting}`,
});

const variables = z
  .object({
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' }),
    MAIL_FROM: z.email('must be an e-mail address'),
    DKIM_PRIVATE_KEY_FILE: z.string(),
    DKIM_SELECTOR: z.string().regex(/^[\w.-]+$/, 'must be a DNS label'),
    DKIM_DOMAIN: z.hostname('must be a domain'),
  })
  .partial()
  .extend({ MAIL_PER_MINUTE: z.coerce.number().int().min(1).max(10_000).default(60) })
  .refine((set) => !set.SMTP_URL || set.MAIL_FROM, needs('SMTP_URL', 'MAIL_FROM'))
  .refine(
    (set) => !set.DKIM_PRIVATE_KEY_FILE || set.DKIM_SELECTOR,
    needs('DKIM_PRIVATE_KEY_FILE', 'DKIM_SELECTOR'),
  )
  .refine(
    (set) => !set.DKIM_SELECTOR || set.DKIM_PRIVATE_KEY_FILE,
    needs('DKIM_SELECTOR', 'DKIM_PRIVATE_KEY_FILE'),
  );

// RFC 8058 asks for both unsubscribe headers, and nodemailer by itself signs only the first.
const signedHeaders =
  'From:To:Subject:Date:Message-ID:MIME-Version:Content-Type:List-Unsubscribe:List-Unsubscribe-Post';

/** With a key that it cannot use, nodemailer would send unsigned mail and say nothing. */
function readKey(path: string) {
  try {
    const pem = readFileSync(path, 'utf8');
    if (createPrivateKey(pem).asymmetricKeyType === 'rsa') return pem;
  } catch {
    // Refused below, in words that echo nothing of the file.
  }
  throw new OperatorError(
    'A setting is wrong (DKIM_PRIVATE_KEY_FILE: must name a readable RSA private key in PEM).',
  );
}

export const domainOf = (address: string) => address.slice(address.lastIndexOf('@') + 1);

/** Nothing where mail is not set up. */
export function readMailSettings(env: Environment) {
  const { SMTP_URL: url, MAIL_FROM: address, ...set } = readEnvironment(variables, env);
  if (!url || !address) return undefined;
  const dkim =
    set.DKIM_PRIVATE_KEY_FILE && set.DKIM_SELECTOR
      ? {
          domainName: set.DKIM_DOMAIN ?? domainOf(address),
          keySelector: set.DKIM_SELECTOR,
          privateKey: readKey(set.DKIM_PRIVATE_KEY_FILE),
          headerFieldNames: signedHeaders,
        }
      : undefined;
  return { url, address, dkim, perMinute: set.MAIL_PER_MINUTE };
}

export type MailSettings = NonNullable<ReturnType<typeof readMailSettings>>;
