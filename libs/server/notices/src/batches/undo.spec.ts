import { getNotice, starNotice } from '@tw/contract';
import {
  listNoticeDecisions,
  mergeNotices,
  reverseNoticeDecision,
  takeDownNotice,
} from '@tw/contract-curation';
import { dayMs } from '@tw/vocabulary';
import { startNotices } from '../testing';

let t: Awaited<ReturnType<typeof startNotices>>;
let editor, member;
let made = 0;
const reason = '核对原文';

beforeAll(async () => {
  t = await startNotices();
  editor = await t.addUser({ staffRoles: ['dataEditor'] });
});
beforeEach(async () => {
  await t.notices.eraseAll();
  member = await t.addMember({ level: 'VIP会员' });
});

const pages = (count: number) =>
  Array.from({ length: count }, () => ({
    title: `苇塘${++made}号泵站招标公告`,
    url: `https://a.example/${made}`,
    publishedAt: t.clock.now(),
  }));
const storedIds = async () => (await t.notices.matchablesAfter(0, 1000)).map(({ id }) => id);
const star = (id) => t.call(starNotice, { id, starred: true }, member);
const starred = () => t.notices.marks.starredIds(member.userId);
const opened = async (id) => (await t.reply(getNotice, { id }, member)).data?.id;
const statusOf = async (id) =>
  (await t.notices.batches.list({ page: 1, size: 50 })).items.find((one) => one.id === id)?.status;
async function reverseLatest() {
  const [{ id }] = (await t.call(listNoticeDecisions, {}, editor)).items;
  await t.call(reverseNoticeDecision, { id }, editor);
}

describe('a record that two batches hold', () => {
  it.each([
    ['first', 0, [1, 2]],
    ['second', 1, [0, 1]],
  ])('stays when the %s is undone, and goes with the other', async (_, undone, staying) => {
    const rows = pages(3);
    const both = [await t.addBatch(rows.slice(0, 2)), await t.addBatch(rows.slice(1))];
    const ids = [...both[0].ids, both[1].ids[1]];

    expect(await t.notices.batches.undo(both[undone].batchId)).toEqual({
      records: 1,
      shared: 1,
      removed: 1,
      changed: 0,
    });
    expect(await storedIds()).toEqual(staying.map((at) => ids[at]));
    await t.notices.batches.undo(both[1 - undone].batchId);
    expect(await storedIds()).toEqual([]);
  });

  it('stays in a register of firms too', async () => {
    const held = { firm: '苇塘建设有限公司', name: '建筑工程施工总承包' };
    const grades = async () =>
      (await t.platform.db.selectFrom('firmRecords').select('grade').execute()).map((r) => r.grade);
    const [first, second] = [(await t.addBatch([])).batchId, (await t.addBatch([])).batchId];
    await t.notices.storeFirms(first, [
      { ...held, grade: '二级' },
      { ...held, grade: '一级' },
    ]);
    await t.notices.storeFirms(second, [{ ...held, grade: '二级' }]);

    await t.notices.batches.undo(first);
    expect(await grades()).toEqual(['二级']);
    await t.notices.batches.undo(second);
    expect(await grades()).toEqual([]);
  });
});

describe('a notice that is undone and imported again', () => {
  it('returns under its id, with its stars', async () => {
    const rows = pages(2);
    const { batchId, ids } = await t.addBatch(rows);
    await star(ids[1]);
    await t.notices.batches.undo(batchId);
    expect(await starred()).toEqual([]);

    const [, ...again] = await t.addNotices([...pages(1), rows[1], { ...rows[0], text: '正文' }]);
    expect([again, await starred()]).toEqual([ids.toReversed(), [ids[1]]]);
  });

  it('leads, with its stars, to the copy that another site has given meanwhile', async () => {
    const [row] = pages(1);
    const { batchId, ids } = await t.addBatch([row]);
    await star(ids[0]);
    await t.notices.batches.undo(batchId);
    const [copy] = await t.addNotices([{ ...row, url: 'https://b.example/1' }]);

    expect(await t.addNotices([row])).toEqual([copy]);
    expect([await opened(ids[0]), await starred()]).toEqual([copy, [copy]]);
  });

  it('is merged as before, under the id that was kept, and can still be parted', async () => {
    const rows = pages(2);
    const { batchId, ids } = await t.addBatch(rows);
    const [id, keptId] = ids;
    await t.call(mergeNotices, { id, keptId, reason }, editor);
    expect(await opened(id)).toBe(keptId);

    await t.notices.batches.undo(batchId);
    expect(await opened(id)).toBeUndefined();
    await t.addNotices(rows);
    expect([await storedIds(), await opened(id)]).toEqual([[keptId], keptId]);

    await reverseLatest();
    expect([await storedIds(), await opened(id)]).toEqual([ids, id]);
  });
});

it('leads from a merged notice to the kept one, whichever of their imports is undone', async () => {
  const [copy, kept] = pages(2);
  const [first, second] = [await t.addBatch([copy]), await t.addBatch([kept])];
  const [id, keptId] = [...first.ids, ...second.ids];
  await t.call(mergeNotices, { id, keptId, reason }, editor);
  await t.notices.batches.undo(first.batchId);
  expect(await opened(id)).toBe(keptId);

  await t.addNotices([copy]);
  await t.notices.batches.undo(second.batchId);
  expect(await opened(id)).toBe(keptId);

  await t.addNotices([kept]);
  await reverseLatest();
  const titles = [id, keptId].map(
    async (one) => (await t.call(getNotice, { id: one }, member)).title,
  );
  expect(await Promise.all(titles)).toEqual([copy.title, kept.title]);
});

it('says that a stopped undo is not finished, and a worker finishes it', async () => {
  const { batchId } = await t.addBatch(pages(520));
  const emit = jest.spyOn(t.platform.jobs, 'emit');
  emit.mockResolvedValueOnce().mockRejectedValueOnce(new Error('killed'));
  await expect(t.notices.batches.undo(batchId)).rejects.toThrow('killed');
  emit.mockRestore();
  expect(await statusOf(batchId)).toBe('undoing');

  t.clock.advance(5000);
  await t.runJobs(['notices.undo-batch']);
  expect([await statusOf(batchId), await storedIds()]).toEqual(['undone', []]);
});

describe('a row with no address', () => {
  const row = (text = null) => ({ title: pages(1)[0].title, text, url: null, publishedAt: null });
  const dated = (given, daysAgo = 0) => ({
    ...given,
    publishedAt: t.clock.now() - daysAgo * dayMs,
  });
  const outcomes = async (...rows) => (await t.addBatch(rows)).outcomes;

  it('is one notice whether its file gives a date or not, and two under two dates', async () => {
    const bare = row();
    const rows = [bare, dated(bare), dated(bare, 300), dated(bare), bare];
    const expected = ['added', 'updated', 'added', 'unchanged', 'unchanged'];
    expect(await t.notices.dryRun().store(rows)).toEqual(expected);
    expect(await outcomes(...rows)).toEqual(expected);
    expect(await outcomes(...rows)).toEqual(rows.map(() => 'unchanged'));
  });

  it('is another notice where more than the date differs', async () => {
    const bare = row();
    const [first, second] = [1e6, 2e6].map((budgetFen) => ({ ...bare, columns: { budgetFen } }));
    expect(await outcomes(first, dated(second))).toEqual(['added', 'added']);
  });

  it.each([
    ['with a date', (bare) => [bare, dated(bare)], null],
    ['without its date', (bare) => [dated(bare), bare], null],
    ['with its text under another date', (bare) => [dated(bare), dated(bare, 1)], '正文'],
  ])('stays down when it comes again %s', async (_, versionsOf, text) => {
    const [first, again] = versionsOf(row(text));
    const { batchId, ids } = await t.addBatch([first]);
    await t.call(takeDownNotice, { id: ids[0], reason }, editor);
    await t.notices.batches.undo(batchId);
    await t.addBatch([again]);
    await t.addBatch([first, again]);
    expect(await storedIds()).toEqual([]);

    await reverseLatest();
    expect(await storedIds()).toEqual(ids);
  });
});
