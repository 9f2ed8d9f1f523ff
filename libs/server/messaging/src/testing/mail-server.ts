import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUpLater } from '@tw/server-platform/testing';

interface ReceivedMail {
  to: string[];
  from: string;
  subject: string;
  text: string;
  html: string;
  /** By lower-case name. */
  headers: Record<string, string>;
  raw: string;
}

/** A local SMTP server that asks for a password. Pass its `env` to a `start…` function. */
export async function startMailServer() {
  const { SMTPServer } = await import('smtp-server');
  const { default: PostalMime } = await import('postal-mime');
  const received: ReceivedMail[] = [];
  const refusals: (number | string)[] = [];
  const confirmations: { to: string; token: string; link: string }[] = [];
  let connections = 0;

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 50,
    onConnect: (_session, done) => done(void (connections += 1)),
    onAuth: ({ username, password }, _session, done) =>
      password === 'mail-secret' ? done(null, { user: username }) : done(new Error('Refused')),
    onRcptTo(_address, _session, done) {
      const [, code, text] = /^(\d+) ?(.*)/.exec(`${refusals.shift()}`) ?? [];
      done(code ? Object.assign(new Error(text || 'Refused'), { responseCode: +code }) : undefined);
    },
    async onData(stream, { envelope }, done) {
      const raw = await buffer(stream).catch(() => undefined);
      if (!raw) return;
      const mail = await PostalMime.parse(raw);
      const to = envelope.rcptTo.map(({ address }) => address);
      const [link, token] = /\S+\/mail\/confirm\/(\S+)/.exec(mail.text ?? '') ?? [];
      if (link && token) return done(void confirmations.push({ to: to.join(), token, link }));
      received.push({
        to,
        raw: raw.toString(),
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
    /** The mails that ask to confirm an address, which `received` leaves out. */
    confirmations,
    connections: () => connections,
    /** Waits for so many of them from a server that listens, and agrees to each. */
    async confirmOverHttp(count: number) {
      while (confirmations.length < count) await sleep(50);
      for (const { link } of confirmations.splice(0)) await fetch(link, { method: 'POST' });
    },
    /** Answers the next mails with these SMTP codes or whole replies, one each. */
    refuseNext: (...replies: (number | string)[]) => void refusals.push(...replies),
  };
}
