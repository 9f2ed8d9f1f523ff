import { createHash, generateKeyPairSync, verify } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { confirmMailAddress, showMailConfirmation } from '@tw/contract';
import { temporaryFolder } from '@tw/server-platform/testing';
import { dayMs, hourMs, minuteMs } from '@tw/vocabulary';
import { startMailServer, startMessaging } from '../testing';

const from = { name: '甲品牌', origin: 'http://alpha.test' };
const wang = 'Wang@qq.example';

async function start(settings = {}) {
  const smtp = await startMailServer();
  const t = await startMessaging({ env: { ...smtp.env, ...settings } });
  const send = (key: string, more = {}) =>
    t.messaging.send({
      key,
      topic: 'test',
      userId: 1,
      channel: 'mail',
      to: wang,
      from,
      subject: key,
      text: '道路',
      ...more,
    });
  async function confirm(...addresses: string[]) {
    for (const address of addresses) await t.messaging.askToConfirm(1, address, from);
    await t.confirmAddresses(smtp);
  }
  async function after(ms: number) {
    t.clock.advance(ms);
    await t.runJobs();
    return smtp.received.map(({ subject }) => subject);
  }
  return { ...t, smtp, send, confirm, after };
}

describe('a new address', () => {
  it('gets one question, and its mail once its reader has pressed the button', async () => {
    const { send, after, smtp, reply, messaging } = await start();
    await send('a');
    await send('b', { to: wang.toLowerCase() });
    expect(await after(0)).toEqual([]);
    expect(await messaging.deliveries(['a'])).toMatchObject([
      { status: 'waiting', error: '收件人尚未确认邮箱' },
    ]);
    expect(smtp.confirmations).toMatchObject([{ link: expect.stringContaining(from.origin) }]);

    const [{ token }] = smtp.confirmations;
    expect((await reply(showMailConfirmation, { token })).body).toContain('确认接收');
    expect((await reply(confirmMailAddress, { token: 'wrong' }, { bytes: '' })).status).toBe(404);
    expect(await after(hourMs)).toEqual([]);
    expect((await reply(confirmMailAddress, { token }, { bytes: '' })).body).toContain('已确认');
    await send('c');
    expect(await after(0)).toEqual(['a', 'b', 'c']);
  });

  it('is confirmed for one user only, and what waited a day is given up', async () => {
    const { send, after, confirm, confirmAddresses, smtp, messaging } = await start();
    await confirm(wang);
    await send('a', { userId: 2 });
    expect([await after(0), await after(dayMs + hourMs)]).toEqual([[], []]);
    await confirmAddresses(smtp);
    expect(await messaging.deliveries(['a'])).toMatchObject([{ status: 'failed' }]);
    expect(await after(0)).toEqual([]);
  });

  it('is asked five times a day at most, whoever asks', async () => {
    const { messaging, after, smtp } = await start();
    for (const userId of [1, 1, 2, 3, 4]) await messaging.askToConfirm(userId, wang, from);
    expect(await messaging.askToConfirm(5, wang, from)).toContain('过于频繁');
    await after(0);
    expect(smtp.confirmations).toHaveLength(5);
  });
});

it("rests a domain that throttles with 550, and goes on with the others'", async () => {
  const { send, after, confirm, smtp } = await start();
  await confirm(wang, 'li@firm.example');
  smtp.refuseNext('550 Connection frequency limited');
  for (const key of ['a', 'b']) await send(key);
  await send('c', { to: 'li@firm.example' });
  expect([await after(1), await after(14 * minuteMs)]).toEqual([['c'], ['c']]);
  expect(await after(minuteMs)).toEqual(['c', 'a', 'b']);
});

it('keeps to MAIL_PER_MINUTE, over one connection', async () => {
  const { send, after, confirm, smtp } = await start({ MAIL_PER_MINUTE: '2' });
  await confirm(wang);
  for (const key of ['a', 'b', 'c']) await send(key);
  expect(await after(minuteMs)).toEqual(['a', 'b']);
  expect(await after(minuteMs)).toEqual(['a', 'b', 'c']);
  expect(smtp.connections()).toBe(1);
});

describe('DKIM', () => {
  async function settingsWith(key: string) {
    const file = join(await temporaryFolder(), 'dkim.pem');
    await writeFile(file, key);
    return { DKIM_PRIVATE_KEY_FILE: file, DKIM_SELECTOR: 'news' };
  }

  it('signs the body and both unsubscribe headers', async () => {
    const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
    const pem = privateKey.export({ type: 'pkcs8', format: 'pem' }) as string;
    const { send, after, confirm, smtp } = await start(await settingsWith(pem));
    await confirm(wang);
    const headers = {
      'List-Unsubscribe': '<http://alpha.test/stop>',
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    };
    await send('a', { headers });
    await after(0);

    // Checked as RFC 6376 has a receiver do it, in the "relaxed" form.
    const [head, body] = smtp.received[0].raw.split(/\r\n\r\n(.*)/s);
    const lines = head.split(/\r\n(?!\s)/).map((line) => line.replace(/\s+/g, ' ').trim());
    const relaxed = (name: string) =>
      `${name}:${lines
        .find((line) => line.toLowerCase().startsWith(`${name}:`))
        ?.slice(name.length + 1)
        .trim()}`;
    const signature = relaxed('dkim-signature');
    const tag = (name: string) =>
      new RegExp(` ${name}=([^;]*)`).exec(signature)![1].replaceAll(' ', '');
    const names = tag('h').split(':');
    const signed = [...names.map(relaxed), signature.replace(/ b=.*/, ' b=')].join('\r\n');

    expect([tag('d'), tag('s')]).toEqual(['example.com', 'news']);
    expect(names).toEqual(
      expect.arrayContaining(['from', 'list-unsubscribe', 'list-unsubscribe-post']),
    );
    expect(tag('bh')).toBe(createHash('sha256').update(`${body.trimEnd()}\r\n`).digest('base64'));
    expect(verify('sha256', Buffer.from(signed), publicKey, Buffer.from(tag('b'), 'base64'))).toBe(
      true,
    );
  });

  it('stops the start where the key is none', async () => {
    await expect(start(await settingsWith('not a key'))).rejects.toThrow('DKIM_PRIVATE_KEY_FILE');
  });
});
