import { getNotice } from '@tw/contract';
import { describeChange } from '@tw/vocabulary';
import { startNotices } from '../testing';

let t: Awaited<ReturnType<typeof startNotices>>;
let member;

beforeAll(async () => {
  t = await startNotices();
  member = await t.addMember({ level: 'VIP会员' });
});
afterEach(() => t.notices.eraseAll());

const closing = (day) => `投标截止时间：2026年4月${day}日9时30分`;
const april = (day) => Date.parse(`2026-04-${day}T09:30+08:00`);
const page = async (text, columns = {}) =>
  (
    await t.addNotices([{ title: '青禾路改造招标公告', url: 'https://a.example/1', text, columns }])
  )[0];
const amend = (day) =>
  t.addNotices([{ title: '青禾路改造延期公告', columns: { deadlines: { bids: april(day) } } }]);
const shown = (id) => t.call(getNotice, { id }, member);

it('tells what a page changed each time that it came again', async () => {
  await page(`${closing(10)}\n预算金额：100万元`);
  await page(`${closing(20)}\n预算金额：100万元`);
  const { content, latestChanges } = await shown(await page(`${closing(20)}\n预算金额：120万元`));
  expect(content.changes.map(describeChange)).toEqual([
    '投标截止 由 2026-04-10 09:30 改为 2026-04-20 09:30',
    '预算 由 100万元 改为 120万元',
  ]);
  expect(latestChanges).toMatchObject([{ field: 'budgetFen' }]);
});

it('takes neither a body after its row nor a further fact for a change', async () => {
  await page(null, { deadlines: { bids: april(10) } });
  await page(closing(10));
  expect((await shown(await page(`${closing(10)}\n预算金额：100万元`))).content.changes).toEqual(
    [],
  );
});

it.each([
  ['has the last word after an amendment', 28, 28],
  ['that only catches up with the first amendment leaves the second standing', 15, 20],
])('a page %s', async (_, day, expected) => {
  await page(closing(10));
  await amend(15);
  await amend(20);
  expect((await shown(await page(closing(day)))).bidsCloseAt).toBe(april(expected));
});
