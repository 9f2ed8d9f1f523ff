import { originalOf, type Foldable } from '../catalogue/folding';
import { withoutErased } from '../erasures/erased-records';
import type { NoticeRecord, RecordOutcome } from '../records/notice-record';
import type { PackedRecord } from '../records/records.repository';
import { isAmong, outcomeOf } from '../records/source';
import { cleanRecord } from '../records/statement';
import { distinct, grouped } from '../storage/grouped';
import { reserveIds } from '../storage/statements';
import { readIncoming, type Incoming, type Read, type ReadElsewhere } from './incoming';
import type { Writer } from './writer';

/** A slice ends early at this many characters, so that long bodies hold neither memory nor the lock. */
const sliceCharacters = 3_000_000;

function sliceFrom(records: readonly Incoming[], start: number, size: number) {
  let characters = 0;
  const slice = records.slice(start, start + size);
  const full = slice.findIndex(
    ({ record }) => (characters += record.raw?.content.length ?? 0) > sliceCharacters,
  );
  return full < 0 ? slice : slice.slice(0, full + 1);
}

export function createStore({ platform, repositories, lock, refresh }: Writer) {
  const { records, notices, batches, erasures } = repositories;
  const knownOf = (slice: Incoming[]) =>
    records.byIdentity(distinct(slice.map(({ record }) => record.identity)));
  const readOnce = (incoming: Incoming) =>
    (incoming.read ??= readIncoming(incoming.record, platform.clock.now()));

  async function unreadNews(slice: Incoming[]) {
    const unread = slice.filter(({ read }) => !read);
    const known = await knownOf(unread);
    return unread.filter(({ record }) => !isAmong(known.get(record.identity), record));
  }

  /** Gives each new page a notice: the one that it reposts, or else a new one. */
  async function noticeFinder(pages: Read[]) {
    const keys = distinct(
      pages.map(({ foldable }) => (foldable.sites === '' ? null : foldable.titleKey)),
    );
    const stored: (Foldable & { id: number; titleKey: string })[] = await notices.withKeys(
      'titleKey',
      keys,
    );
    const alike: Map<string, typeof stored> = grouped(
      stored.sort((a, b) => a.id - b.id),
      ({ titleKey }) => titleKey,
    );
    const firstId = await reserveIds(platform.db, 'notices', 0);
    let count = 0;

    function find({ foldable }: Read) {
      const others = alike.get(foldable.titleKey) ?? [];
      const original = originalOf(foldable, others);
      if (original) {
        original.sites += ` ${foldable.sites}`;
        return original.id;
      }
      const id = firstId + count++;
      others.push({ ...foldable, id });
      alike.set(foldable.titleKey, others);
      return id;
    }
    return { find, keepIds: () => reserveIds(platform.db, 'notices', count) };
  }

  async function write(batchId: number, slice: Incoming[]) {
    await batches.assertOpen(batchId);
    const known = await knownOf(slice);
    const finder = await noticeFinder(
      slice.filter(({ record }) => !known.has(record.identity)).map(readOnce),
    );
    const firstId = await reserveIds(platform.db, 'records', 0);
    const saved: PackedRecord[] = [];

    const outcomes = slice.map((incoming) => {
      const { raw, ...statement } = incoming.record;
      const earlier = known.get(statement.identity) ?? [];
      if (!isAmong(earlier, statement)) {
        const page = readOnce(incoming);
        const noticeId = earlier[0]?.noticeId ?? finder.find(page);
        const { reading, body } = page;
        const record = {
          ...statement,
          reading,
          body,
          id: firstId + saved.length,
          noticeId,
          batchId,
        };
        saved.push(record);
        known.set(statement.identity, [...earlier, record]);
      }
      return outcomeOf(earlier, statement);
    });

    await finder.keepIds();
    await reserveIds(platform.db, 'records', saved.length);
    await records.save(withoutErased(saved, await erasures.all()));
    await refresh(distinct(saved.map(({ noticeId }) => noticeId)), { cause: 'import', batchId });
    await batches.tally(batchId, outcomes);
    return outcomes;
  }

  /** Readies records for `storeIncoming`. With `readElsewhere`, another thread reads the new ones meanwhile. */
  async function receive(given: readonly NoticeRecord[], readElsewhere?: ReadElsewhere) {
    const all = given.map((record): Incoming => ({ record: cleanRecord(record) }));
    if (!readElsewhere) return all;
    const news = await unreadNews(all);
    const now = platform.clock.now();
    const reads = await readElsewhere({ records: news.map(({ record }) => record), now });
    news.forEach((incoming, at) => (incoming.read = reads[at]));
    return all;
  }

  /** Stores records in order, a slice to a transaction. A slice is stored whole, with all that follows from it, or not at all. */
  async function storeIncoming(batchId: number, all: readonly Incoming[]) {
    const outcomes: RecordOutcome[] = [];
    while (outcomes.length < all.length) {
      const slice = sliceFrom(all, outcomes.length, lock.sliceSize());
      // Reading is done before the lock is taken.
      (await unreadNews(slice)).forEach(readOnce);
      const news = slice.filter(({ read }) => read).length;
      outcomes.push(...(await lock.holdForSlice(news, () => write(batchId, slice))));
    }
    return outcomes;
  }

  return {
    receive,
    storeIncoming,
    store: async (batchId: number, given: readonly NoticeRecord[]) =>
      storeIncoming(batchId, await receive(given)),
  };
}
