import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { cleanUpLater } from '@tw/server-platform/testing';

interface ReceivedMail {
  to: string[];
  from: string;
  subject: string;
  text: string;
  html: string;
  /** By lower-case name. */
  headers: Record<string, string>;
}

/** A local SMTP server that asks for a password. Pass its `env` to a `start…` function. */
export async function startMailServer() {
  const { SMTPServer } = await import('smtp-server');
  const { default: PostalMime } = await import('postal-mime');
  const received: ReceivedMail[] = [];
  const refusals: number[] = [];

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 50,
    onAuth: ({ username, password }, _session, done) =>
      password === 'mail-secret' ? done(null, { user: username }) : done(new Error('Refused')),
    onRcptTo(_address, _session, done) {
      const responseCode = refusals.shift();
      done(responseCode ? Object.assign(new Error('Refused'), { responseCode }) : undefined);
    },
    async onData(stream, { envelope }, done) {
      const raw = await buffer(stream).catch(() => undefined);
      if (!raw) return;
      const mail = await PostalMime.parse(raw);
      received.push({
        to: envelope.rcptTo.map(({ address }) => address),
        from: `${mail.from?.name} <${mail.from?.address}>`,
        subject: mail.subject ?? '',
        text: mail.text ?? '',
        html: mail.html ?? '',
        headers: Object.fromEntries(mail.headers.map(({ key, value }) => [key, value])),
      });
      done();
    },
  });
  // A sender that is killed half way through a mail resets its connection.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUpLater(() => new Promise<void>((closed) => server.close(closed)));
  const { port } = server.server.address() as AddressInfo;

  return {
    env: { SMTP_URL: `smtp://sender:mail-secret@127.0.0.1:${port}`, MAIL_FROM: 'news@example.com' },
    received,
    /** Answers the next mails with these SMTP codes, one each. */
    refuseNext: (...codes: number[]) => void refusals.push(...codes),
  };
}
