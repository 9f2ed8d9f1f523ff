import type { DecisionKind } from '@tw/contract-curation';
import { forKeys, pageOf, type Slice } from '@tw/server-platform';
import { distinct, grouped } from '@tw/vocabulary';
import type { Insertable } from 'kysely';
import { rowWriter } from '../storage/row-writer';
import type { Db, Tables } from '../storage/tables';

type Pages = { identity: string }[];

export function createDecisionsRepository(db: Db) {
  const decisions = () => db.selectFrom('noticeDecisions');
  const writePages = rowWriter(db, 'decidedPages');
  const onRecords = () =>
    db
      .selectFrom('noticeRecords')
      .innerJoin('decidedPages', 'decidedPages.identity', 'noticeRecords.identity');

  return {
    find: (id: number) => decisions().selectAll().where('id', '=', id).executeTakeFirst(),

    /** What stands on each of these notices, oldest first. */
    async rulings(noticeIds: readonly number[]) {
      const rows = await forKeys(noticeIds, (ids) =>
        onRecords()
          .innerJoin('noticeDecisions', 'noticeDecisions.id', 'decisionId')
          .select(['noticeRecords.noticeId', 'noticeRecords.identity'])
          .select(['decisionId', 'kind', 'isCopy', 'correction'])
          .where('noticeRecords.noticeId', 'in', ids)
          .where('reversedAt', 'is', null)
          .orderBy('decisionId'),
      );
      return grouped(rows, ({ noticeId }) => noticeId);
    },

    /** Those of these pages that are taken down, be they stored or not. */
    async takenDown(identities: string[]) {
      const rows = await forKeys(identities, (keys) =>
        decisions()
          .innerJoin('decidedPages', 'decisionId', 'noticeDecisions.id')
          .select('identity')
          .where('identity', 'in', keys)
          .where('kind', '=', 'takeDown')
          .where('reversedAt', 'is', null),
      );
      return new Set(rows.map(({ identity }) => identity));
    },

    /** The stored records that a decision is about, those of the kept notice first. */
    recordsOf: (decisionId: number) =>
      onRecords()
        .select(['id', 'noticeId', 'noticeRecords.identity', 'isCopy'])
        .where('decisionId', '=', decisionId)
        .orderBy('isCopy')
        .orderBy('noticeId')
        .execute(),

    moveRecords: (column: 'id' | 'noticeId', ids: number[], noticeId: number) =>
      forKeys(ids, (some) =>
        db.updateTable('noticeRecords').set({ noticeId }).where(column, 'in', some),
      ),

    async add(decision: Insertable<Tables['noticeDecisions']>, own: Pages, copies: Pages = []) {
      const { id } = await db
        .insertInto('noticeDecisions')
        .values(decision)
        .returning('id')
        .executeTakeFirstOrThrow();
      const rowsOf = (pages: Pages, isCopy: 0 | 1) =>
        distinct(pages.map(({ identity }) => identity)).map((identity) => ({
          decisionId: id,
          identity,
          isCopy,
        }));
      await writePages([...rowsOf(own, 0), ...rowsOf(copies, 1)]);
    },

    reverse: (id: number, reversedAt: number) =>
      db.updateTable('noticeDecisions').set({ reversedAt }).where('id', '=', id).execute(),

    list: (kind: DecisionKind | undefined, slice: Slice) =>
      pageOf(
        (kind ? decisions().where('kind', '=', kind) : decisions())
          .selectAll()
          .orderBy('id', 'desc'),
        slice,
      ),
  };
}
