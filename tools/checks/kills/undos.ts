// `batches undo` is killed. A server has to finish it unasked, and the same import has to bring all back.
import assert from 'node:assert/strict';
import { inStore, type Db } from '../faults/in-store';
import { eventually, sharedProjects, type Archive } from './archive';
import { killOnTheWay } from './killing';

export async function killUndos(archive: Archive, moments: number[]) {
  const { site, batchId, whole } = archive;
  async function left(db: Db) {
    const { count } = await db
      .selectFrom('noticeRecords')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow();
    return count - sharedProjects;
  }
  const count = await killOnTheWay(site, ['batches', 'undo', `${batchId}`], moments, left);

  const { items }: { items: { id: number; status: string }[] } = await site.json('batches', 'list');
  if ((await inStore(site, ({ db }) => left(db))) > 0)
    assert.equal(items.find(({ id }) => id === batchId)?.status, 'undoing');

  const server = await site.serve();
  await eventually(
    async () => {
      const { found, notices, stars } = await archive.pictureOf(site);
      return { found, notices, stars };
    },
    {
      found: [sharedProjects, 0, 0],
      notices: whole.notices.slice(0, sharedProjects),
      stars: whole.stars,
    },
  );
  archive.batchId = await archive.importFirst();
  await archive.becomesWhole();
  await server.stop();
  return count;
}
