import { setImmediate as yieldTurn } from 'node:timers/promises';
import { distinct } from '@tw/contract';
import { defineJob, handle, inChunks } from '@tw/server-platform';
import { renew } from '../writing/reread';
import type { Writer } from '../writing/writer';
import { wordsOf } from './erased-records';
import { type Erasure, finderOf } from './eraser';

export const sweepErasure = defineJob<number>('notices.erase-contact');

const readAtOnce = 200;
const renewedAtOnce = 50;
/** After this many records the job queues again, so that a later request need not wait for the whole store. */
const recordsInTurn = 10_000;

/** Takes a person's details out of the records that were stored before the request. */
export function sweepJob(writer: Writer) {
  const { platform, repositories } = writer;
  const { records, erasures, contacts } = repositories;

  async function eraseFrom(said: Awaited<ReturnType<typeof records.wordsAfter>>, erasure: Erasure) {
    const peopleIn = finderOf([erasure]);
    const ids = said.filter((record) => peopleIn(wordsOf(record)).length > 0).map(({ id }) => id);
    for (const some of inChunks(ids, renewedAtOnce)) await renew(writer, await records.whole(some));
    return ids.length;
  }

  return handle(sweepErasure, async (id) => {
    const erasure = await erasures.find(id);
    if (!erasure) return;
    let afterId = erasure.afterRecordId;

    // The notices that list the number as a contact are known, and are not left to wait their turn.
    if (afterId === 0 && erasure.phone) {
      const listing = await contacts.withPhone([erasure.phone]);
      for (const ids of inChunks(distinct(listing.map(({ noticeId }) => noticeId)), readAtOnce))
        await erasures.advance(id, 0, await eraseFrom(await records.wordsOfNotices(ids), erasure));
    }

    for (
      let read = 0;
      read < recordsInTurn && !platform.jobs.stopping.aborted;
      read += readAtOnce
    ) {
      const said = await records.wordsAfter(afterId, readAtOnce);
      const last = said.at(-1);
      if (!last) return erasures.finish(id, platform.clock.now());
      afterId = last.id;
      await erasures.advance(id, afterId, await eraseFrom(said, erasure));
      await yieldTurn();
    }
    return platform.jobs.enqueue(sweepErasure, id, { key: `${sweepErasure.name}.${id}` });
  });
}
