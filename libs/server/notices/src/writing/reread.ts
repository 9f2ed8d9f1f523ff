import { readerVersion } from '@tw/notice-reader';
import { readingOf } from '../records/reading';
import { packBody } from '../records/records.repository';
import { distinct } from '../storage/grouped';
import type { Writer } from './writer';

export interface RereadOptions {
  /** Also the records that the present reader has read. */
  all?: boolean;
  onProgress?: (records: number) => void;
}

/** Reads stored records again. Ids, corrections and members' marks stay, and a stopped run resumes where it was. */
export async function reread(
  { repositories: { records }, lock, refresh }: Writer,
  { all, onProgress }: RereadOptions = {},
) {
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

    const renewed = slice.map((record) => {
      const result = readingOf(record);
      return { ...record, reading: result.reading, body: packBody(result) };
    });
    const event = await lock.holdForSlice(slice.length, async () => {
      // An undo may have come in while these were being read.
      const existing = await records.existing(slice.map(({ id }) => id));
      const kept = renewed.filter(({ id }) => existing.has(id));
      await records.save(kept);
      const retexted = new Set(
        kept.filter(({ text, body }) => text !== body?.text).map(({ noticeId }) => noticeId),
      );
      return refresh(distinct(kept.map(({ noticeId }) => noticeId)), {
        cause: 'reread',
        batchId: null,
        retexted,
      });
    });

    for (const id of event.changed) changed.add(id);
    count += slice.length;
    afterId = last.id;
    onProgress?.(count);
  }
}
