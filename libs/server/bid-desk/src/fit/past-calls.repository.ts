import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { demandKey, demandOf } from '@tw/matching';
import type { RecordColumns } from '@tw/server-notices';
import { inChunks, type Db } from '@tw/server-platform';
import type { PastCall } from './openings';

/** Those of these notices from which a qualification was read. */
export async function readPastCalls(db: Db, ids: readonly number[]) {
  const calls: PastCall[] = [];
  for (const chunk of inChunks(ids)) {
    const rows = await db
      .selectFrom('notices')
      .innerJoin('noticeFacts', 'noticeFacts.noticeId', 'notices.id')
      .select(['id', 'countedBudgetFen', 'facts'])
      .where('id', 'in', chunk)
      .execute();
    for (const { id, countedBudgetFen, facts } of rows) {
      const { qualifications = [], consortiumAllowed = null } =
        (JSON.parse(facts) as RecordColumns).requirements ?? {};
      const demand = demandKey(demandOf({ qualifications, consortiumAllowed }));
      if (demand) calls.push({ id, demand, budgetFen: countedBudgetFen });
    }
    // SQLite answers without ever leaving the event loop's turn.
    await yieldToOthers();
  }
  return calls;
}
