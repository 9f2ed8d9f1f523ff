import { startMembership } from '@tw/server-membership/testing';
import type { StartOptions } from '@tw/server-platform/testing';
import { createNotices } from '../notices';
import type { Tables } from '../storage/tables';
import type { NoticeRecord } from '../records/notice-record';
import { cleanRecord } from '../records/statement';

let made = 0;

export async function startNotices(options?: StartOptions) {
  const lower = await startMembership(options);
  const { platform, clock } = lower;
  const db = platform.tables<Tables>();
  const notices = await lower.mount(createNotices(lower));

  /** Stores records as one batch. What a record leaves out is made up: a title and an address of its own, and now. */
  async function addBatch(given: Partial<NoticeRecord>[]) {
    const records = given.map((record) => ({
      title: `示例${++made}号地块配套工程招标公告`,
      url: `https://notices.example/${made}`,
      publishedAt: clock.now(),
      ...record,
    }));
    const batchId = await notices.batches.open({ label: 'test', origin: 'test' });
    const outcomes = await notices.store(batchId, records);
    await notices.batches.finish(batchId);

    const stored = await db.selectFrom('noticeRecords').select(['identity', 'noticeId']).execute();
    const idOf = new Map(stored.map(({ identity, noticeId }) => [identity, noticeId]));
    return {
      batchId,
      outcomes,
      ids: records.map((record) => idOf.get(cleanRecord(record).identity)!),
    };
  }

  /** The id of each record's notice. */
  const addNotices = async (given: Partial<NoticeRecord>[]) => (await addBatch(given)).ids;

  /** Empties a store that a spec's tests share. */
  async function eraseAll() {
    const batches = await db
      .selectFrom('noticeBatches')
      .select('id')
      .where('undoneAt', 'is', null)
      .orderBy('id', 'desc')
      .execute();
    for (const { id } of batches) await notices.batches.undo(id);
  }

  return { ...lower, notices: { ...notices, eraseAll }, addBatch, addNotices };
}
