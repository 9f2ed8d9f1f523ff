import { createCipheriv, publicEncrypt, randomBytes } from 'node:crypto';
import { beginHop, completeHop, type OutputOf } from '@tw/contract';
import { minuteMs } from '@tw/vocabulary';
import { startIdentity } from '../testing';

function seal({ payload, publicKey }: OutputOf<typeof beginHop>) {
  const secret = randomBytes(48);
  const cipher = createCipheriv('aes-256-cbc', secret.subarray(0, 32), secret.subarray(32));
  const key = publicEncrypt(
    { key: publicKey, oaepHash: 'sha256' },
    Buffer.from(secret.toString('hex')),
  );
  const body = Buffer.concat([cipher.update(JSON.stringify(payload)), cipher.final()]);
  return { key: key.toString('base64'), body: body.toString('base64') };
}

let server: Awaited<ReturnType<typeof startIdentity>>;
let me: Awaited<ReturnType<typeof server.addUser>>;
const url = '/pay/standard?level=2&origin=1';

beforeAll(async () => {
  server = await startIdentity({ env: { HOP_ORIGINS: 'https://training.example.com/' } });
  me = await server.addUser();
});

it.each([
  ['https://training.example.com/课程?a=1', '200'],
  ['https://training.example.com.example.net/', '403'],
  ['https://training.example.com@example.net/', '403'],
  ['blob:https://training.example.com/1', '403'],
  ['//example.net/pay/standard', '403'],
  ['javascript:alert(1)', '403'],
])('answers a hop to %s with %s', async (target, code) => {
  expect((await server.reply(beginHop, { url: target }, me)).code).toBe(code);
});

it('opens once', async () => {
  const sealed = seal(await server.call(beginHop, { url }, me));
  expect(await server.call(completeHop, sealed)).toEqual({ url, userId: me.userId });
  expect((await server.reply(completeHop, sealed)).code).toBe('400');
});

it('refuses a changed, garbled or late payload', async () => {
  const { call, reply, clock } = server;
  const other = await server.addUser();
  for (const change of [
    { userId: other.userId },
    { url: 'https://example.net/' },
    { ticket: 'made-up' },
  ]) {
    const hop = await call(beginHop, { url }, me);
    expect(
      (await reply(completeHop, seal({ ...hop, payload: { ...hop.payload, ...change } }))).code,
    ).toBe('400');
  }
  const sealed = seal(await call(beginHop, { url }, me));
  expect((await reply(completeHop, { ...sealed, body: 'AAAA' })).code).toBe('400');
  clock.advance(minuteMs);
  expect((await reply(completeHop, sealed)).code).toBe('400');
});
