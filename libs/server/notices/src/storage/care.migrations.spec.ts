import { startMembership } from '@tw/server-membership/testing';
import { createNotices } from '../notices';
import { cleanRecord } from '../records/statement';
import { careMigrations } from './care.migrations';
import { noticesMigrations } from './notices.migrations';

it('carries over the merges, rows, undos, tenders and erasures of an older store', async () => {
  const t = await startMembership();
  const { db } = t.platform;
  const migrations = noticesMigrations.slice(0, noticesMigrations.indexOf(careMigrations[0]));
  await t.mount({ migrations, routes: [], jobs: [] });

  const batch = { label: 'old', origin: 'file', startedAt: 1 };
  await db
    .insertInto('noticeBatches')
    .values([batch, { ...batch, undoneAt: 2 }, { ...batch, origin: 'member' }])
    .execute();
  const linkless = { title: '莲塘清淤招标公告' };
  const records = [
    { noticeId: 1, batchId: 1, title: '蒲亭桥招标公告', url: 'https://a.example/1' },
    { noticeId: 1, batchId: 1, title: '蒲亭桥招标通告', url: 'https://b.example/1' },
    { noticeId: 3, batchId: 1, ...linkless },
    { noticeId: 4, batchId: 2, title: '撤销到一半的公告' },
    { noticeId: 5, batchId: 3, title: '会员的招标公告', columns: { projectNo: 'HY2026-000001' } },
  ].map(({ noticeId, batchId, ...given }, at) => {
    const { raw, rowKey, columns, ...record } = cleanRecord(given);
    const read = { columns: JSON.stringify(columns), reading: '{}', readerVersion: 1 };
    return { ...record, ...read, id: at + 1, noticeId, batchId };
  });
  await db.insertInto('noticeRecords').values(records).execute();
  await db.updateTable('noticeCounters').set({ last: 5 }).execute();
  const decided = { reason: '旧', at: 1 };
  await db
    .insertInto('noticeDecisions')
    .values({ ...decided, kind: 'merge', noticeId: 2, keptId: 1, title: '蒲亭桥招标通告' })
    .execute();
  await db
    .insertInto('decidedPages')
    .values([0, 1].map((isCopy) => ({ decisionId: 1, identity: records[isCopy].identity, isCopy })))
    .execute();
  await db
    .insertInto('contactErasures')
    .values({ ...decided, person: '祁望舒', phone: '13955501234', finishedAt: 2 })
    .execute();

  const notices = await t.mount(createNotices(t));
  await t.runJobs();
  expect(await notices.successors([1, 2])).toEqual(new Map([[2, 1]]));
  const { items } = await notices.batches.list({ page: 1, size: 9 });
  expect(items.find(({ id }) => id === 2)?.status).toBe('undone');
  const published = db.selectFrom('notices').select('titleKey').where('id', '=', 5);
  expect(await published.execute()).toEqual([{ titleKey: expect.stringMatching(/^member /) }]);

  const outcomes = await notices.store(1, [
    { ...linkless, publishedAt: t.clock.now() },
    { title: '荻港码头招标公告', text: '联系人：祁 望舒，电话 13955501234' },
  ]);
  expect(outcomes).toEqual(['updated', 'added']);
  const erasures = await db.selectFrom('contactErasures').selectAll().execute();
  expect(JSON.stringify([erasures, await notices.matchables([6])])).not.toMatch(/望舒|5550/);
});
