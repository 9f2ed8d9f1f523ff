import { countUnreadInbox, listInbox, markInboxRead } from '@tw/contract';
import { viewerWith } from '@tw/server-platform/testing';
import { hourMs, minuteMs } from '@tw/vocabulary';
import { startMailServer, startMessaging, startSmsServer } from './testing';

const about = { topic: 'test', userId: 1 };
const mail = {
  ...about,
  key: 'k',
  channel: 'mail',
  to: 'wang@example.com',
  from: { name: '甲品牌', origin: 'http://alpha.test' },
  subject: '新公告 3 条',
  text: '道路工程',
} as const;
const sms = {
  ...about,
  key: 's',
  channel: 'sms',
  brand: 'alpha',
  phone: '13800000001',
  code: '482913',
} as const;

async function startWithMail() {
  const smtp = await startMailServer();
  const server = await startMessaging({ env: smtp.env });
  await server.messaging.askToConfirm(mail.userId, mail.to, mail.from);
  await server.confirmAddresses(smtp);
  const delivery = async () => (await server.messaging.deliveries(['k']))[0];
  const after = (ms: number) => {
    server.clock.advance(ms);
    return server.runJobs();
  };
  return { ...server, smtp, delivery, after };
}

describe('the outbox', () => {
  it('sends a mail once, however often its key is used, and then forgets its content', async () => {
    const { messaging, smtp, after, delivery, platform } = await startWithMail();
    expect(await messaging.send(mail)).toBe(true);
    await after(0);
    expect(await messaging.send(mail)).toBe(false);
    await after(hourMs);

    expect(smtp.received).toMatchObject([
      { to: [mail.to], subject: mail.subject, from: '甲品牌 <news@example.com>' },
    ]);
    expect(await delivery()).toMatchObject({
      status: 'sent',
      attempts: 1,
      recipient: 'wa***@example.com',
    });
    expect(await platform.db.selectFrom('outboxMessages').select('content').execute()).toEqual([
      { content: null },
      { content: null },
    ]);
  });

  it('does not send again when a job runs a second time', async () => {
    const { messaging, smtp, after, platform } = await startWithMail();
    smtp.refuseNext(451);
    await messaging.send(mail);
    const job = await platform.db
      .selectFrom('jobs')
      .select(['name', 'payload', 'runAt'])
      .where('name', '=', 'messaging.deliver-mail')
      .executeTakeFirstOrThrow();
    for (const waitMs of [0, 0, minuteMs, hourMs]) {
      await platform.db.insertInto('jobs').values(job).execute();
      await after(waitMs);
    }
    expect(smtp.received).toHaveLength(1);
  });

  it("sends nothing when the caller's transaction rolls back", async () => {
    const { messaging, smtp, after, platform, delivery } = await startWithMail();
    const failing = platform.transaction(async () => {
      await messaging.send(mail);
      throw new Error('on purpose');
    });
    await expect(failing).rejects.toThrow('on purpose');
    await after(0);
    expect([smtp.received, await delivery()]).toEqual([[], undefined]);
  });

  it('waits longer after each passing refusal', async () => {
    const { messaging, smtp, after, delivery } = await startWithMail();
    smtp.refuseNext(451, 451);
    await messaging.send(mail);
    for (const waitMs of [0, minuteMs, 4 * minuteMs]) await after(waitMs);
    expect(await delivery()).toMatchObject({
      status: 'waiting',
      attempts: 2,
      error: expect.stringContaining('451'),
    });
    await after(minuteMs);
    expect(await delivery()).toMatchObject({ status: 'sent', attempts: 3, error: null });
  });

  it.each([
    ['a final refusal', [550], 1],
    ['eight passing ones', Array<number>(8).fill(451), 8],
  ])('gives up after %s', async (_, codes, attempts) => {
    const { messaging, smtp, after, delivery } = await startWithMail();
    smtp.refuseNext(...codes);
    await messaging.send(mail);
    for (let round = 0; round < 9; round++) await after(12 * hourMs);
    expect(await delivery()).toMatchObject({ status: 'failed', attempts });
  });

  it('keeps a line break in a subject from adding a header', async () => {
    const { messaging, smtp } = await startWithMail();
    await messaging.sendNow({ ...mail, subject: 'Road\r\nBcc: other@example.com' });
    expect(smtp.received[0]?.to).toEqual([mail.to]);
    expect(smtp.received[0]?.headers).not.toHaveProperty('bcc');
  });

  it('drops what waits for a user who is erased', async () => {
    const { messaging, smtp, after } = await startWithMail();
    await messaging.send(mail);
    await messaging.erase(1);
    await after(0);
    expect(smtp.received).toEqual([]);
  });
});

describe('SMS', () => {
  it("is signed as Aliyun asks, under the brand's sign name", async () => {
    const aliyun = await startSmsServer();
    const { messaging } = await startMessaging({
      env: { ...aliyun.env, BETA_SMS_SIGN_NAME: '乙' },
    });
    await messaging.sendNow(sms);
    await messaging.sendNow({ ...sms, key: 't', brand: 'beta' });
    expect(aliyun.received).toEqual([
      { phone: sms.phone, signName: '测试 (签名)*', template: 'SMS_1', code: sms.code },
      expect.objectContaining({ signName: '乙' }),
    ]);
  });

  it('fails under a wrong secret, and leaves the code in neither the store nor the log', async () => {
    const aliyun = await startSmsServer();
    const { messaging, platform, logLines } = await startMessaging({
      env: { ...aliyun.env, ALIYUN_SMS_KEY_SECRET: 'wrong' },
    });
    expect(await messaging.sendNow(sms)).toMatchObject({ status: 'stop' });
    const rows = await platform.db.selectFrom('outboxMessages').selectAll().execute();
    expect(logLines.join()).toContain('SignatureDoesNotMatch');
    expect(rows).toMatchObject([{ status: 'failed', recipient: '138****0001' }]);
    expect(JSON.stringify([rows, logLines])).not.toMatch(/\D482913\D/);
  });

  it('is never repeated after a request that got no answer', async () => {
    const aliyun = await startSmsServer();
    const { messaging } = await startMessaging({ env: aliyun.env });
    aliyun.refuseNext('hang up');
    expect(await messaging.sendNow(sms)).toMatchObject({ status: 'stop' });
    expect(aliyun.received).toEqual([]);
  });
});

it.each([
  [{ ALIYUN_SMS_KEY_ID: 'id' }, 'ALIYUN_SMS_KEY_SECRET: is needed'],
  [{ SMTP_URL: 'smtp://127.0.0.1:2525' }, 'MAIL_FROM: is needed'],
  [{ DKIM_SELECTOR: 'news' }, 'DKIM_PRIVATE_KEY_FILE: is needed'],
])('names what is missing from %j', async (env, fault) => {
  await expect(startMessaging({ env })).rejects.toThrow(fault);
});

it("pages a member's inbox and marks only their own messages read", async () => {
  const { messaging, useGate, call } = await startMessaging();
  useGate({
    viewerOf: async (token, brand) =>
      viewerWith({
        userId: +token,
        accountId: +token,
        brand,
        sessionId: 1,
        staffRoles: [],
        suspended: false,
      }),
  });
  for (const [userId, title] of [
    [1, '甲'],
    [1, '乙'],
    [2, '丙'],
  ] as const)
    await messaging.send({ key: title, topic: 'test', userId, channel: 'inbox', title, body: '' });

  const { total, items } = await call(listInbox, { size: 1 }, { token: '1' });
  expect([total, items.map(({ title }) => title)]).toEqual([2, ['乙']]);
  const ids = items.map(({ id }) => id);
  await call(markInboxRead, { ids }, { token: '2' });
  expect(await call(countUnreadInbox, {}, { token: '1' })).toEqual({ unread: 2 });
  expect(await call(markInboxRead, { ids }, { token: '1' })).toEqual({ unread: 1 });
  expect(await call(markInboxRead, {}, { token: '1' })).toEqual({ unread: 0 });
  expect(await call(countUnreadInbox, {}, { token: '2' })).toEqual({ unread: 1 });
});
