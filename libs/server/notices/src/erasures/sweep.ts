import { setImmediate as yieldTurn } from 'node:timers/promises';
import { defineEvent, defineJob, handle, inChunks } from '@tw/server-platform';
import { renew } from '../writing/reread';
import type { Writer } from '../writing/writer';
import { wordsOf } from './erased-records';
import { finderOf } from './eraser';
import type { Prints } from './prints';

/** No record holds the details any more, and whatever keeps copies of records is to wipe them. */
export const contactErased = defineEvent<null>('contactErased');

/** The notices that list the number as a contact are known, and are not left to wait their turn. */
export const beginErasure = defineJob<{ id: number; noticeIds: number[] }>('notices.begin-erasure');
const sweepErasure = defineJob<number>('notices.erase-contact');

const readAtOnce = 200;
const renewedAtOnce = 50;
/** After this many records the job queues again, so that a later request need not wait for the whole store. */
const recordsInTurn = 10_000;

/** Takes a person's details out of the records that were stored before the request. */
export function erasureJobs(writer: Writer) {
  const { platform, repositories } = writer;
  const { records, erasures } = repositories;

  async function eraseFrom(said: Awaited<ReturnType<typeof records.wordsAfter>>, prints: Prints) {
    const peopleIn = finderOf([prints]);
    const ids = said.filter((record) => peopleIn(wordsOf(record)).length > 0).map(({ id }) => id);
    for (const some of inChunks(ids, renewedAtOnce)) await renew(writer, await records.whole(some));
    return ids.length;
  }

  const goOn = (id: number) =>
    platform.jobs.enqueue(sweepErasure, id, { key: `${sweepErasure.name}.${id}` });

  const begin = handle(beginErasure, async ({ id, noticeIds }) => {
    const erasure = await erasures.find(id);
    if (!erasure) return;
    for (const ids of inChunks(noticeIds, readAtOnce)) {
      const erased = await eraseFrom(await records.wordsOfNotices(ids), erasure.prints);
      await erasures.advance(id, 0, erased);
    }
    await goOn(id);
  });

  async function finish(id: number) {
    await platform.wipeDeleted();
    await platform.jobs.emit(contactErased, null);
    await erasures.finish(id, platform.clock.now());
  }

  const sweep = handle(sweepErasure, async (id) => {
    const erasure = await erasures.find(id);
    if (!erasure) return;
    let afterId = erasure.afterRecordId;

    for (
      let read = 0;
      read < recordsInTurn && !platform.jobs.stopping.aborted;
      read += readAtOnce
    ) {
      const said = await records.wordsAfter(afterId, readAtOnce);
      const last = said.at(-1);
      if (!last) return finish(id);
      afterId = last.id;
      await erasures.advance(id, afterId, await eraseFrom(said, erasure.prints));
      await yieldTurn();
    }
    return goOn(id);
  });

  return [begin, sweep];
}
