import { forKeys } from '@tw/server-platform';
import { grouped } from '@tw/vocabulary';
import { sql } from 'kysely';
import type { Db } from '../storage/tables';

const remembered = ['noticeId', 'identity', 'digest', 'rowKey', 'publishedAt'] as const;

/** Where records have been. By this a notice returns under its id, and a merged one leads on. */
export function createFormerPagesRepository(db: Db) {
  const isOccupied = (column: string) =>
    sql<boolean>`exists (select 1 from notice_records where notice_id = ${sql.ref(column)})`;

  /** For each of these notices that has no record left, the notice in which its pages are, or last were. */
  async function successors(noticeIds: readonly number[]) {
    const leadingTo = (table: 'noticeRecords' | 'formerPages') =>
      forKeys(noticeIds, (ids) =>
        db
          .selectFrom('formerPages as former')
          .innerJoin(
            db.selectFrom(table).select(['identity', 'noticeId']).as('later'),
            'later.identity',
            'former.identity',
          )
          .select(['former.noticeId as id', 'later.noticeId as successorId'])
          .where('former.noticeId', 'in', ids)
          .where((eb) => eb.not(isOccupied('former.noticeId')))
          .where(isOccupied('later.noticeId'))
          .orderBy('former.id'),
      );
    // The last row of each counts, so a stored page outweighs an absent one.
    const rows = [...(await leadingTo('formerPages')), ...(await leadingTo('noticeRecords'))];
    return new Map(rows.map(({ id, successorId }) => [id, successorId]));
  }

  return {
    /** Before these records, or those of these notices, are removed or moved. */
    remember: (column: 'id' | 'noticeId', ids: number[]) =>
      forKeys(ids, (some) =>
        db
          .insertInto('formerPages')
          .columns(remembered)
          .expression(db.selectFrom('noticeRecords').select(remembered).where(column, 'in', some))
          .onConflict((on) => on.doNothing()),
      ),

    /** The notices that each page has left, the first one first. */
    async byIdentity(identities: string[]) {
      const rows = await forKeys(identities, (keys) =>
        db
          .selectFrom('formerPages')
          .select(['identity', 'noticeId'])
          .where('identity', 'in', keys)
          .orderBy('id'),
      );
      return grouped(rows, ({ identity }) => identity);
    },

    /** The rows with these keys, stored or former. */
    async sightings(rowKeys: string[]) {
      const among = (table: 'noticeRecords' | 'formerPages') =>
        forKeys(rowKeys, (keys) =>
          db
            .selectFrom(table)
            .select(['rowKey', 'identity', 'publishedAt'])
            .where('rowKey', 'in', keys),
        );
      return [...(await among('noticeRecords')), ...(await among('formerPages'))];
    },

    successors,

    /** The notice that an id leads to. */
    idNow: async (id: number) => (await successors([id])).get(id) ?? id,
  };
}
