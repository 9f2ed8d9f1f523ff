import { distinct, grouped } from '@tw/vocabulary';
import { looseNotice, type Draft } from '../catalogue/stored-notice';
import { withoutErased } from '../erasures/erased-records';
import { withEarlierIdentities } from '../records/fuller-rows';
import { recognised } from '../records/linkless';
import type { NoticeRecord, RecordOutcome } from '../records/notice-record';
import type { PackedRecord } from '../records/records.repository';
import { isAmong, outcomeOf } from '../records/source';
import { cleanRecord, type Statement } from '../records/statement';
import { reserveIds } from '../storage/statements';
import { readRecords, type Incoming, type ReadElsewhere } from './incoming';
import { noticeFinder } from './notice-finder';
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

export function createStore(writer: Writer) {
  const { platform, repositories, lock, refresh } = writer;
  const { records, batches, erasures } = repositories;
  const knownOf = (slice: Incoming[]) =>
    records.byIdentity(distinct(slice.map(({ record }) => record.identity)));
  const readHere: ReadElsewhere = async (task) => readRecords(task);

  /** Reads those of the records that are neither read nor `known`. */
  async function readNews(all: Incoming[], known: Map<string, Statement[]>, readAll = readHere) {
    const news = all.filter(
      ({ record, read }) => !read && !isAmong(known.get(record.identity), record),
    );
    if (news.length === 0) return;
    const reads = await readAll({
      records: news.map(({ record }) => record),
      now: platform.clock.now(),
    });
    news.forEach((incoming, at) => (incoming.read = reads[at]));
  }

  /** Most notices are new and have one record, from which the reader has composed them already. */
  function readyNotices(saved: PackedRecord[], drafts: Map<PackedRecord, Draft>) {
    const now = platform.clock.now();
    return [...grouped(saved, ({ noticeId }) => noticeId).values()].flatMap((own) => {
      const draft = own.length === 1 && drafts.get(own[0]);
      return draft ? looseNotice(own[0], own, draft, now) : [];
    });
  }

  async function write(batchId: number, given: Incoming[]) {
    await batches.assertOpen(batchId);
    const dated = await recognised(
      repositories,
      given.map(({ record }) => record),
    );
    const statements = await withEarlierIdentities(repositories, dated, batchId);
    const slice = statements.map((record, at): Incoming => ({ record, read: given[at]?.read }));
    const known = await knownOf(slice);
    // An undo may have taken out a record that was known a moment ago.
    await readNews(slice, known);
    const finder = await noticeFinder(
      writer,
      slice.filter(({ record }) => !known.has(record.identity)),
    );
    const firstId = await reserveIds(platform.tables(), 'records', 0);
    const added: PackedRecord[] = [];
    const drafts = new Map<PackedRecord, Draft>();
    const repeated: number[] = [];

    const outcomes = slice.map(({ record, read }) => {
      const earlier = known.get(record.identity) ?? [];
      const same = earlier.find(({ digest }) => digest === record.digest);
      if (same && same.batchId !== batchId) repeated.push(same.id);
      if (read && !same) {
        const { reading, body, alone } = read;
        const noticeId = earlier[0]?.noticeId ?? finder.find(alone, record);
        const id = firstId + added.length;
        const packed = Object.assign({ id, noticeId, batchId, reading, body }, record);
        added.push(packed);
        known.set(record.identity, [...earlier, packed]);
        if (finder.hasBegun(noticeId)) drafts.set(packed, alone);
      }
      return outcomeOf(earlier, record);
    });

    await reserveIds(platform.tables(), 'records', added.length);
    // An erasure makes a record anew, so that no draft stands for it.
    const saved = withoutErased(added, await erasures.all());
    await records.save(saved);
    await batches.repeat(batchId, 'noticeRecords', repeated);
    await refresh(distinct(saved.map(({ noticeId }) => noticeId)), {
      cause: 'import',
      batchId,
      ready: readyNotices(saved, drafts),
      isKnown: finder.isKnown,
      succeeded: await finder.finish(),
    });
    await batches.tally(batchId, outcomes);
    return outcomes;
  }

  /** Readies records for `storeIncoming`. With `readElsewhere`, another thread reads the new ones meanwhile. */
  async function receive(given: readonly NoticeRecord[], readElsewhere?: ReadElsewhere) {
    const all = given.map((record): Incoming => ({ record: cleanRecord(record) }));
    if (readElsewhere) await readNews(all, await knownOf(all), readElsewhere);
    return all;
  }

  /** Stores records in order, a slice to a transaction. A slice is stored whole, with all that follows from it, or not at all. */
  async function storeIncoming(batchId: number, all: readonly Incoming[]) {
    const outcomes: RecordOutcome[] = [];
    while (outcomes.length < all.length) {
      const slice = sliceFrom(all, outcomes.length, lock.sliceSize());
      // Reading is done before the lock is taken.
      await readNews(slice, await knownOf(slice.filter(({ read }) => !read)));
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
