// `reread` is killed on a store that an older reader has filled, and is run again.
import { inStore, type Db } from '../faults/in-store';
import type { Archive } from './archive';
import { killOnTheWay } from './killing';

async function left(db: Db) {
  const { count } = await db
    .selectFrom('noticeRecords')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('readerVersion', '=', 0)
    .executeTakeFirstOrThrow();
  return count;
}

export async function killRereads({ site, becomesWhole }: Archive, moments: number[]) {
  // As a reader that found nothing would have left it, so that a record that is passed over shows.
  await inStore(site, async ({ db }) => {
    await db.updateTable('noticeRecords').set({ readerVersion: 0, reading: '{}' }).execute();
    await db.updateTable('noticeFacts').set({ facts: '{}' }).execute();
    await db.updateTable('notices').set({ digest: '' }).execute();
  });
  const count = await killOnTheWay(site, ['reread'], moments, left);

  await site.json('reread');
  const server = await site.serve();
  await becomesWhole();
  await server.stop();
  return count;
}
