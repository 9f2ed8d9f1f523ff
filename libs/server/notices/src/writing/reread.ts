import { readerVersion } from '@tw/notice-reader';
import { defineEvent } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import { withoutErased } from '../erasures/erased-records';
import { readingOf } from '../records/reading';
import { packBody } from '../records/records.repository';
import type { Writer } from './writer';

export interface RereadOptions {
  /** Also the records that the present reader has read. */
  all?: boolean;
  onProgress?: (records: number) => void;
}

type Stored = Awaited<ReturnType<Writer['repositories']['records']['readBefore']>>;

/** Reads these records afresh, and stores them with all that follows. */
export function renew(
  { repositories: { records, erasures }, lock, refresh }: Writer,
  slice: Stored,
) {
  const renewed = slice.map((record) => {
    const result = readingOf(record);
    return { ...record, reading: result.reading, body: packBody(result) };
  });
  const textsBefore = new Map(slice.map(({ id, text }) => [id, text]));

  return lock.holdForSlice(slice.length, async () => {
    // An undo or a merge may have come in while these were being read.
    const noticeIds = await records.noticeIdsOf(slice.map(({ id }) => id));
    const existing = renewed.flatMap((record) => {
      const noticeId = noticeIds.get(record.id);
      return noticeId === undefined ? [] : { ...record, noticeId };
    });
    const kept = withoutErased(existing, await erasures.all());
    await records.save(kept);
    const retexted = kept.filter(({ id, body }) => textsBefore.get(id) !== body?.text);
    return refresh(distinct(kept.map(({ noticeId }) => noticeId)), {
      cause: 'reread',
      batchId: null,
      retexted: new Set(retexted.map(({ noticeId }) => noticeId)),
    });
  });
}

/** Every record has been read by the present reader, and some of them anew. */
export const noticesReread = defineEvent<null>('noticesReread');

/** Reads again the next few records that a reader before `version` read. Undefined once there are none. */
export async function rereadAfter(writer: Writer, afterId: number, version: number) {
  const size = Math.min(writer.lock.sliceSize(), 100);
  const slice = await writer.repositories.records.readBefore(version, afterId, size);
  const last = slice.at(-1);
  if (!last) return undefined;
  const { changed } = await renew(writer, slice);
  return { lastId: last.id, records: slice.length, changed };
}

/** Brings a few notices up to the present reader ahead of their turn. */
export async function rereadNow(writer: Writer, noticeIds: number[]) {
  const stale = await writer.repositories.records.ofNoticesReadBefore(readerVersion, noticeIds);
  if (stale.length > 0) await renew(writer, stale);
}

/** Reads stored records again. Ids, decisions and members' marks stay, and a stopped run resumes where it was. */
export async function reread(writer: Writer, { all, onProgress }: RereadOptions = {}) {
  const version = readerVersion + (all ? 1 : 0);
  const changed = new Set<number>();
  let records = 0;
  let slice = await rereadAfter(writer, 0, version);
  for (; slice; slice = await rereadAfter(writer, slice.lastId, version)) {
    for (const id of slice.changed) changed.add(id);
    records += slice.records;
    onProgress?.(records);
  }
  if (records > 0) await writer.platform.jobs.emit(noticesReread, null);
  return { records, changed: changed.size };
}
