import { listInbox } from '@tw/contract';
import {
  addBidCard,
  addBidNote,
  changeBidCard,
  getBidCard,
  listBidCards,
  removeBidCard,
  removeChecklistItem,
} from '@tw/contract-bid-desk';
import { createSubscription, shareSubscription } from '@tw/contract-subscriptions';
import {
  decideTriage,
  describeDecision,
  getTriagePulse,
  listTriage,
  lookAtTriage,
  undoTriage,
} from '@tw/contract-triage';
import { createBidDesk } from '@tw/server-bid-desk';
import { accountClosed } from '@tw/server-identity';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { noStanding } from '@tw/vocabulary';
import { createTriage } from './triage';

let t, triage;
let teams = 0;

beforeAll(async () => {
  t = await startSubscriptions();
  const bidDesk = await t.mount(createBidDesk(t));
  triage = await t.mount(createTriage({ ...t, bidDesk }));
  t.clock.set('2026-03-05T10:00:00+08:00');
});

const wan = 1_000_000;
const closing = (day) => ({ deadlines: { bids: Date.parse(`2026-${day}T09:30:00+08:00`) } });
const follow = { action: 'follow' };
const drop = { action: 'drop', reason: 'size' };

/** A main account and a colleague, subscribed to a place that no other test has. */
async function withTeam() {
  const place = `芦湾${++teams}区`;
  const boss = await t.addMember({ level: 'VIP会员', nickName: '王经理' });
  const li = await t.addUser({ mainAccountId: boss.userId, nickName: '小李' });
  const subscribe = async (word, who) =>
    (await t.call(createSubscription, { name: word, query: { keywords: [word] } }, who)).id;
  await subscribe(place, boss);
  const list = (who = boss) => t.call(listTriage, {}, who);
  const row = async (word, who = boss) =>
    (await list(who)).rows.find(({ calls }) => calls[0].title.includes(word));
  const itemOf = ({ calls, version }) => ({ noticeId: calls[0].id, seen: version });
  return {
    ...{ place, boss, li, subscribe, list, row },
    publish: (...notices) =>
      t.publish(
        ...notices.map(([title, columns]) => ({
          title: place + title,
          columns: {
            buyer: `${place}城建局`,
            ...(!/变更|中标/.test(title) && closing('03-30')),
            ...columns,
          },
        })),
      ),
    decide: (who, verdict, ...rows) =>
      t.call(decideTriage, { verdict, items: rows.map(itemOf) }, who),
    undo: (who, { decisionIds }) => t.call(undoTriage, { decisionIds }, who),
    owners: async () => (await t.call(listBidCards, {}, boss)).items.map(({ owner }) => owner.name),
  };
}

it("folds a project's lots, over the subscriptions that the team shares", async () => {
  const { boss, li, subscribe, publish, list, row } = await withTeam();
  await publish(
    ['农田改造工程一标段招标公告', { budgetFen: 100 * wan }],
    ['农田改造工程二标段招标公告', { budgetFen: 300 * wan, periodDays: 90, county: '玄武区' }],
    ['旧桥拆除工程招标公告', closing('03-01')],
    ['路灯工程中标结果公告'],
  );
  await t.publish({ title: '荻港泵站工程招标公告' });
  const own = await subscribe('荻港泵站', li);

  expect((await list()).rows).toHaveLength(2);
  expect((await row('农田', li)).calls).toMatchObject([
    { amountFen: 300 * wan, periodDays: 90 },
    { amountFen: 100 * wan },
  ]);

  await t.call(shareSubscription, { id: own, shared: false }, li);
  expect([(await list(boss)).rows.length, (await list(li)).rows.length]).toEqual([1, 2]);
  expect((await list(boss)).subscriptions.map(({ owner }) => owner.name)).toEqual(['王经理']);
  expect((await t.reply(shareSubscription, { id: own, shared: true }, boss)).status).toBe(404);
});

it('follows, assigns and drops in bulk, shows it to a colleague, and takes it back', async () => {
  const { boss, li, publish, list, row, decide, undo, owners } = await withTeam();
  const [id] = await publish(['水厂工程招标公告'], ['码头工程招标公告'], ['学校工程招标公告']);
  const before = await list(li);
  const pulse = () => t.call(getTriagePulse, { since: before.at }, li);

  await t.call(lookAtTriage, { noticeId: id }, boss);
  expect(await pulse()).toEqual({
    version: before.version,
    looks: [{ noticeId: id, userId: boss.userId }],
  });

  const toLi = { action: 'assign', assigneeId: li.userId };
  const assigned = await decide(boss, toLi, await row('水厂'), await row('码头'));
  const dropped = await decide(boss, { ...drop, note: '太小' }, await row('学校'));
  expect((await pulse()).version).not.toBe(before.version);
  expect(await owners()).toEqual(['小李', '小李']);
  expect((await t.call(listInbox, {}, li)).items[0].title).toContain('由您负责');
  expect(await row('水厂', li)).toMatchObject({ state: 'followed', lookerIds: [boss.userId] });
  expect((await row('学校', li)).decisions.map(describeDecision)).toEqual([
    '王经理放弃：金额不合适，太小',
  ]);

  const handedBack = await decide(li, { ...toLi, assigneeId: boss.userId }, await row('水厂'));
  expect((await owners()).sort()).toEqual(['小李', '王经理']);
  await undo(li, handedBack);
  expect((await t.reply(undoTriage, dropped, li)).status).toBe(404);

  await t.call(addBidNote, { id: (await row('码头')).cards[0].id, text: '已约业主' }, li);
  expect(await undo(boss, assigned)).toEqual({
    undone: 1,
    kept: [expect.stringContaining('后续')],
  });
  await undo(boss, dropped);
  expect(await owners()).toEqual(['小李']);
  for (const word of ['水厂', '学校'])
    expect(await row(word)).toMatchObject({ state: 'pending', decisions: [] });
});

it('keeps a card whose manager was named, or whose checklist was cut', async () => {
  t.notices.takeStandingsFrom(async () => ({
    ...noStanding,
    people: [{ name: '林一舟', builder: [] }],
  }));
  const { boss, li, publish, row, decide, undo } = await withTeam();
  await publish(['水厂工程招标公告'], ['码头工程招标公告']);
  const followed = await decide(boss, follow, await row('水厂'), await row('码头'));
  await t.call(changeBidCard, { id: (await row('水厂')).cards[0].id, manager: '林一舟' }, li);
  const { id, checklist } = await t.call(getBidCard, { id: (await row('码头')).cards[0].id }, li);
  await t.call(removeChecklistItem, { id, itemId: checklist[0].id }, li);
  expect((await undo(boss, followed)).undone).toBe(0);
});

it('loses nothing when two decide at once', async () => {
  const { boss, li, publish, row, decide, undo, owners } = await withTeam();
  await publish(['水厂工程招标公告'], ['码头工程招标公告'], ['学校工程招标公告']);
  const [works, wharf, school] = [await row('水厂'), await row('码头'), await row('学校')];

  const both = await Promise.all([decide(boss, follow, works), decide(li, follow, works)]);
  expect(both.flatMap(({ left }) => left)).toMatchObject([{ why: /^已由.+跟进$/, seen: null }]);
  expect(await owners()).toHaveLength(1);
  expect((await decide(li, drop, works)).left[0].why).toContain('请在投标看板中操作');

  await decide(li, drop, wharf);
  const { left } = await decide(boss, follow, wharf);
  expect(left).toMatchObject([{ why: '小李放弃：金额不合适' }]);
  await t.call(decideTriage, { verdict: follow, items: left }, boss);
  expect((await row('码头')).decisions.map(({ action }) => action)).toEqual(['drop', 'follow']);

  const first = await decide(li, drop, school);
  await decide(boss, { ...drop, reason: 'time' }, school);
  expect((await row('学校')).decisions.map(({ reason }) => reason)).toEqual(['size', 'time']);
  await undo(li, first);
  expect(await row('学校')).toMatchObject({ state: 'dropped', decisions: [{ reason: 'time' }] });
});

it('brings a dropped project back when its terms change, and only then', async () => {
  const { boss, publish, row, decide } = await withTeam();
  await publish(['水厂工程招标公告', { budgetFen: 100 * wan }], ['农田工程一标段招标公告']);
  const unread = await row('农田');
  await publish(['农田工程一标段变更公告', closing('04-10')]);
  expect((await decide(boss, drop, unread)).left[0].why).toContain('新的公告');
  const stale = await row('水厂');
  await decide(boss, drop, stale, await row('农田'));

  await publish(['水厂工程变更公告']);
  expect((await row('水厂')).state).toBe('dropped');

  await publish(['水厂工程第二次变更公告', { budgetFen: 900 * wan }], ['农田工程二标段招标公告']);
  const back = await row('水厂');
  expect(back).toMatchObject({ state: 'pending', calls: [{ amountFen: 900 * wan }] });
  expect(back.decisions[1].note).toMatch(/预算 由 100.* 改为 900/);
  expect((await row('农田')).decisions[1].note).toMatch(/^新公告：.*二标段/);

  expect((await decide(boss, drop, stale)).left[0].why).toContain('条件有变');
  await decide(boss, drop, back);
  await publish(['水厂工程第三次变更公告']);
  expect((await row('水厂')).state).toBe('dropped');
  await decide(boss, { action: 'reopen' }, await row('水厂'));
  expect((await row('水厂')).state).toBe('pending');
});

it('judges a project that has only amendments by their terms too', async () => {
  const { boss, publish, row, decide } = await withTeam();
  await publish(['水厂工程变更公告', closing('03-30')]);
  await decide(boss, drop, await row('水厂'));
  await publish(['水厂工程第二次变更公告', closing('03-30')]);
  expect((await row('水厂')).state).toBe('dropped');
  await publish(['水厂工程第三次变更公告', closing('04-10')]);
  expect((await row('水厂')).state).toBe('pending');
});

it('counts a card made elsewhere, keeps companies apart, and erases', async () => {
  const { boss, li, publish, row, decide } = await withTeam();
  const [noticeId] = await publish(['水厂工程招标公告']);
  const card = await t.call(addBidCard, { noticeId }, li);
  expect((await row('水厂')).cards).toMatchObject([{ owner: { name: '小李' } }]);
  await t.call(removeBidCard, card, li);

  const other = await withTeam();
  const pending = await row('水厂');
  await other.decide(other.boss, drop, pending);
  expect((await row('水厂')).state).toBe('pending');
  const items = [{ noticeId, seen: pending.version }];
  const verdict = { action: 'assign', assigneeId: other.li.userId };
  expect((await t.reply(decideTriage, { verdict, items }, boss)).status).toBe(400);
  expect((await t.reply(listTriage, {}, await t.addMember())).code).toBe('430');

  await decide(li, { ...drop, note: '太远' }, pending);
  await t.call(lookAtTriage, { noticeId }, li);
  expect((await triage.personalData(li.userId)).decisions).toMatchObject([{ note: '太远' }]);
  const close = async ({ userId }) => {
    await t.platform.jobs.emit(accountClosed, { userId });
    await t.runJobs(['triage.erase']);
    return triage.personalData(li.userId);
  };
  expect(await close(li)).toMatchObject({ decisions: [{ note: '' }], looks: [] });
  expect(await close(boss)).toEqual({ decisions: [], looks: [] });
});
