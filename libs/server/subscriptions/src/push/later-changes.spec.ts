import { memberOrigin, starNotice } from '@tw/contract';
import { addPushRecipient, updateSubscription } from '@tw/contract-subscriptions';
import { startMailServer } from '@tw/server-messaging/testing';
import { hourMs, shanghaiMinute } from '@tw/vocabulary';
import { startMember } from '../testing/start-member';

const roads = { keywords: ['道路'] };
const lot = (n: number) => ({
  title: `青禾路道路工程${n}标段招标公告`,
  columns: { projectNo: 'QH2026-018' },
});

async function startWithMail() {
  const mail = await startMailServer();
  const t = await startMember({}, { env: mail.env });
  const { id } = await t.ask(addPushRecipient, {
    channel: 'mail',
    name: '我',
    address: 'bids@example.com',
  });
  await t.confirmAddresses(mail);
  const mails = async () => {
    const sent = await t.platform.db.selectFrom('pushMessages').selectAll().orderBy('id').execute();
    return sent
      .filter(({ recipientId }) => recipientId === id)
      .map(({ createdAt, notices }) => `${shanghaiMinute(createdAt).slice(11, 13)}h: ${notices}`);
  };
  return { ...t, recipientIds: [id], mails };
}

it('keeps a day’s lots as one entry of the inbox, and mails the late ones together', async () => {
  const { subscribe, publish, pass, inbox, mails, recipientIds } = await startWithMail();
  await subscribe(roads, { recipientIds });
  for (const n of [1, 2, 3]) {
    await publish(lot(n));
    await pass(hourMs);
  }
  await pass(7 * hourMs);

  expect((await inbox()).map(({ title }) => title)).toEqual([
    expect.stringContaining('同一项目共 3 条'),
  ]);
  expect(await mails()).toEqual(['10h: 1', '20h: 2']);
});

it('says in a push that a member published the notice', async () => {
  const { subscribe, notices, search, clock, pass, inbox } = await startMember();
  await subscribe(roads);
  const batchId = await notices.batches.open({ label: '会员', origin: memberOrigin });
  await notices.store(batchId, [{ ...lot(1), publishedAt: clock.now() }]);
  await search.catchUp();
  await pass(1000);
  expect(await inbox()).toMatchObject([{ body: expect.stringContaining('会员发布') }]);
});

it('moves a waiting digest to the plan’s new hour', async () => {
  const { ask, subscribe, publish, pass, mails, recipientIds } = await startWithMail();
  const id = await subscribe(roads, { recipientIds, digestHours: [18] });
  await publish(lot(1));
  const push = { recipientIds, digestHours: [12] };
  await ask(updateSubscription, { id, name: '道路', query: roads, push });
  await pass(2 * hourMs);
  await pass(6 * hourMs);
  expect(await mails()).toEqual(['12h: 1']);
});

it('does not push a notice again when its import is undone and repeated', async () => {
  const { subscribe, publish, inbox, notices } = await startMember();
  await subscribe(roads);
  const record = { ...lot(1), url: 'https://example.com/1' };
  await publish(record);
  await notices.eraseAll();
  await publish(record);

  expect(await inbox()).toHaveLength(1);
});

it('pushes a notice that was away when its digest went, once it is back', async () => {
  const { subscribe, publish, pass, mails, recipientIds, notices } = await startWithMail();
  await subscribe(roads, { recipientIds, digestHours: [12, 18] });
  const record = { ...lot(1), url: 'https://example.com/1' };
  await publish(record);
  await notices.eraseAll();
  await pass(2 * hourMs);
  await publish(record);
  await pass(6 * hourMs);
  expect(await mails()).toEqual(['18h: 1']);
});

it('does not tell a follower of the starred notice itself when that returns', async () => {
  const { ask, publish, inbox, notices } = await startMember();
  const record = { ...lot(1), url: 'https://example.com/1' };
  const [id] = await publish(record);
  await ask(starNotice, { id, starred: true });
  await notices.eraseAll();
  await publish(record);
  expect(await inbox()).toEqual([]);
});
