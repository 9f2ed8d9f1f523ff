import { composeNotice } from '../catalogue/compose';
import { originalOf, type Foldable } from '../catalogue/folding';
import { narrowColumns } from '../catalogue/stored-notice';
import { withoutErased } from '../erasures/erased-records';
import type { NoticeRecord, RecordOutcome } from '../records/notice-record';
import { readingOf } from '../records/reading';
import { packBody, type PackedRecord } from '../records/records.repository';
import { isAmong, outcomeOf } from '../records/source';
import { cleanRecord, type CleanRecord } from '../records/statement';
import { distinct, grouped } from '../storage/grouped';
import { reserveIds } from '../storage/statements';
import type { Writer } from './writer';

/** A slice ends early at this many characters, so that long bodies hold neither memory nor the lock. */
const sliceCharacters = 3_000_000;

function read(record: CleanRecord, now: number) {
  const { raw, ...statement } = record;
  const result = readingOf(record);
  const alone = { ...statement, reading: result.reading };
  const foldable = { ...narrowColumns(composeNotice([alone], now)), sites: record.site ?? '' };
  return { record: { ...alone, body: packBody(result) }, foldable };
}

type Read = ReturnType<typeof read>;

function sliceFrom(records: readonly NoticeRecord[], start: number, size: number) {
  let characters = 0;
  const slice = records.slice(start, start + size);
  const full = slice.findIndex(
    ({ html, text }) => (characters += (html ?? text ?? '').length) > sliceCharacters,
  );
  return full < 0 ? slice : slice.slice(0, full + 1);
}

export function createStore({ platform, repositories, lock, refresh }: Writer) {
  const { records, notices, batches, erasures } = repositories;
  const knownOf = (slice: CleanRecord[]) =>
    records.byIdentity(distinct(slice.map(({ identity }) => identity)));

  /** Gives each new page a notice: the one that it reposts, or else a new one. */
  async function noticeFinder(pages: Read[]) {
    const keys = distinct(
      pages.map(({ foldable }) => (foldable.sites === '' ? null : foldable.titleKey)),
    );
    const stored: (Foldable & { id: number; titleKey: string })[] = await notices.withKeys(
      'titleKey',
      keys,
    );
    const alike = grouped(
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

  async function write(
    batchId: number,
    slice: CleanRecord[],
    readOnce: (record: CleanRecord) => Read,
  ) {
    await batches.assertOpen(batchId);
    const known = await knownOf(slice);
    const finder = await noticeFinder(
      slice.filter(({ identity }) => !known.has(identity)).map(readOnce),
    );
    const firstId = await reserveIds(platform.db, 'records', 0);
    const saved: PackedRecord[] = [];

    const outcomes = slice.map((clean) => {
      const earlier = known.get(clean.identity) ?? [];
      if (!isAmong(earlier, clean)) {
        const page = readOnce(clean);
        const noticeId = earlier[0]?.noticeId ?? finder.find(page);
        const record = { ...page.record, id: firstId + saved.length, noticeId, batchId };
        saved.push(record);
        known.set(clean.identity, [...earlier, record]);
      }
      return outcomeOf(earlier, clean);
    });

    await finder.keepIds();
    await reserveIds(platform.db, 'records', saved.length);
    await records.save(withoutErased(saved, await erasures.all()));
    await refresh(distinct(saved.map(({ noticeId }) => noticeId)), { cause: 'import', batchId });
    await batches.tally(batchId, outcomes);
    return outcomes;
  }

  async function storeSlice(batchId: number, slice: CleanRecord[]) {
    const readings = new Map<CleanRecord, Read>();
    function readOnce(record: CleanRecord) {
      const reading = readings.get(record) ?? read(record, platform.clock.now());
      readings.set(record, reading);
      return reading;
    }
    // Reading is done before the lock is taken, and not at all for a known record.
    const known = await knownOf(slice);
    for (const record of slice) if (!isAmong(known.get(record.identity), record)) readOnce(record);
    return lock.holdForSlice(readings.size, () => write(batchId, slice, readOnce));
  }

  /** Stores records in order, a slice to a transaction. A slice is stored whole, with all that follows from it, or not at all. */
  return async function store(batchId: number, given: readonly NoticeRecord[]) {
    const outcomes: RecordOutcome[] = [];
    while (outcomes.length < given.length) {
      const slice = sliceFrom(given, outcomes.length, lock.sliceSize());
      outcomes.push(...(await storeSlice(batchId, slice.map(cleanRecord))));
    }
    return outcomes;
  };
}
