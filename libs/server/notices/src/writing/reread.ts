import { distinct } from '@tw/contract';
import { readerVersion } from '@tw/notice-reader';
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

/** Reads stored records again. Ids, decisions and members' marks stay, and a stopped run resumes where it was. */
export async function reread(writer: Writer, { all, onProgress }: RereadOptions = {}) {
  const {
    repositories: { records },
    lock,
  } = writer;
  const changed = new Set<number>();
  let count = 0;
  let afterId = 0;

  for (;;) {
    const slice = await records.readBefore(
      readerVersion + (all ? 1 : 0),
      afterId,
      Math.min(lock.sliceSize(), 100),
    );
    const last = slice.at(-1);
    if (!last) return { records: count, changed: changed.size };

    const event = await renew(writer, slice);
    for (const id of event.changed) changed.add(id);
    count += slice.length;
    afterId = last.id;
    onProgress?.(count);
  }
}
