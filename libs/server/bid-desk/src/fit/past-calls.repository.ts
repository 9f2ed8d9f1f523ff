import { demandKey, demandOf } from '@tw/matching';
import type { RecordColumns } from '@tw/server-notices';
import type { Db } from '@tw/server-platform';
import { inTurns } from '../in-turns';
import type { PastCall } from './openings';

/** Those of these notices from which a qualification was read. */
export const readPastCalls = (db: Db, ids: readonly number[]) =>
  inTurns(ids, async (some): Promise<PastCall[]> => {
    const rows = await db
      .selectFrom('notices')
      .innerJoin('noticeFacts', 'noticeFacts.noticeId', 'notices.id')
      .select(['id', 'countedBudgetFen', 'facts'])
      .where('id', 'in', some)
      .execute();
    return rows.flatMap(({ id, countedBudgetFen, facts }) => {
      const { qualifications = [], consortiumAllowed = null } =
        (JSON.parse(facts) as RecordColumns).requirements ?? {};
      const demand = demandKey(demandOf({ qualifications, consortiumAllowed }));
      return demand ? { id, demand, budgetFen: countedBudgetFen } : [];
    });
  });
