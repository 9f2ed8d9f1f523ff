import { switchSubscription, updateSubscription } from '@tw/contract-subscriptions';
import { dayMs } from '@tw/vocabulary';
import { startMember } from '../testing/start-member';

const query = { keywords: ['道路'] };
const road = { title: '青禾道路工程招标公告' };

async function start(push = {}) {
  const t = await startMember();
  const id = await t.subscribe(query, push);
  const reasonFor = async (noticeId: number) =>
    (await t.verdictOn(noticeId)).subscriptions[0].withheld;
  const turn = (enabled: boolean) => t.ask(switchSubscription, { id, enabled });
  return { ...t, id, reasonFor, turn };
}

it('names a pause that has ended since, for as long as the log is kept', async () => {
  const { turn, publish, pass, reasonFor, inbox } = await start();
  await turn(false);
  const [id] = await publish(road);
  await turn(true);
  await pass(30 * dayMs);
  expect([await reasonFor(id), await inbox()]).toEqual(['订阅当时已暂停或已删除', []]);
  await pass(61 * dayMs);
  expect(await reasonFor(id)).toBe('推送记录只保留 90 天');
});

it('blames no pause that began afterwards', async () => {
  const { turn, publish, verdictOn } = await start();
  const [id] = await publish(road);
  await turn(false);
  expect(await verdictOn(id)).toMatchObject({
    subscriptions: [{ withheld: null }],
    pushes: [{ status: 'sent' }],
  });
});

it('names a plan that had no destination then', async () => {
  const { ask, id, publish, reasonFor } = await start({ inbox: false });
  const [noticeId] = await publish(road);
  await ask(updateSubscription, { id, name: '道路', query, push: { inbox: true } });
  expect(await reasonFor(noticeId)).toContain('当时没有可用的推送方式');
});

it("says so where today's conditions are not those of the time", async () => {
  const { ask, id, publish, reasonFor } = await start();
  const [noticeId] = await publish({ title: '青禾泵站招标公告' });
  expect(await reasonFor(noticeId)).toBeNull();
  await ask(updateSubscription, { id, name: '绿化', query: { keywords: ['绿化'] }, push: {} });
  expect(await reasonFor(noticeId)).toBe('公告在这条订阅保存之前就已收录');
});

it('says that a notice has yet to be matched', async () => {
  const { addSearchable, reasonFor, clock } = await start();
  const [id] = await addSearchable([{ ...road, publishedAt: clock.now() }]);
  expect(await reasonFor(id)).toContain('正在匹配');
});

it('pushes an undated notice while its deadline is ahead', async () => {
  const { publish, inbox, reasonFor } = await start();
  const closing = (name: string, day: string) => ({
    title: `${name}道路工程招标公告`,
    publishedAt: null,
    text: `投标截止时间：${day}9时30分`,
  });
  const [, closed] = await publish(
    closing('青禾', '2026年3月25日'),
    closing('白鹭', '2026年3月2日'),
  );
  expect(await inbox()).toMatchObject([{ title: '青禾道路工程招标公告' }]);
  expect(await reasonFor(closed)).toContain('没有发布日期');
});
