import { readerVersion } from '@tw/notice-reader';
import { defineJob, every, handle } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import { z } from 'zod';
import { noticesReread, rereadAfter } from './reread';
import type { Writer } from './writer';

const setting = 'notices.reread';
const progress = z.object({
  version: z.number(),
  /** The last record that has been gone through, and null once they all are. */
  afterId: z.number().nullable(),
  records: z.number(),
});

const goOn = defineJob('notices.reread');
/** After this many slices the job queues again, so that a failure or a restart repeats little. */
const slicesInTurn = 20;

/** Reads stored records again whenever the reader is newer than their readings. */
export function rereadJobs(writer: Writer) {
  const { settings, jobs, transaction } = writer.platform;

  async function progressNow() {
    const stored = await settings.get(setting, progress);
    return stored?.version === readerVersion
      ? stored
      : { version: readerVersion, afterId: 0, records: 0 };
  }

  async function queue() {
    if ((await progressNow()).afterId !== null) await jobs.enqueue(goOn, null, { key: goOn.name });
  }

  async function takeTurn() {
    let { afterId, records } = await progressNow();
    for (let turn = 0; afterId !== null && turn < slicesInTurn && !jobs.stopping.aborted; turn++) {
      const slice = await rereadAfter(writer, afterId, readerVersion);
      afterId = slice?.lastId ?? null;
      records += slice?.records ?? 0;
      await transaction(async () => {
        await settings.set(setting, { version: readerVersion, afterId, records });
        if (afterId === null && records > 0) await jobs.emit(noticesReread, null);
      });
    }
    await queue();
  }

  return [every(10 * minuteMs, 'notices.watch-reader', queue), handle(goOn, takeTurn)];
}
