import { distinct } from '@tw/vocabulary';
import type { Repositories } from '../storage/repositories';

/** Gives one notice the records of others, and members' marks on them. */
export async function absorb(
  { decisions, formerPages, marks }: Repositories,
  keptId: number,
  ids: number[],
) {
  await formerPages.remember('noticeId', ids);
  await decisions.moveRecords('noticeId', ids, keptId);
  await marks.copy(ids, keptId);
}

/**
 * The rulings on these notices. Merged pages that were undone and imported again have come as
 * notices of their own, so they are first brought together, which may touch further notices.
 */
export async function gathered(repositories: Repositories, touched: number[]) {
  const { decisions } = repositories;
  const rulings = await decisions.rulings(touched);
  const merges = [...rulings.values()].flat().filter(({ kind }) => kind === 'merge');

  const joined: number[] = [];
  for (const id of distinct(merges.map(({ decisionId }) => decisionId))) {
    const records = await decisions.recordsOf(id);
    const [keptId, ...others] = distinct(records.map(({ noticeId }) => noticeId));
    if (keptId === undefined || others.length === 0) continue;
    await absorb(repositories, keptId, others);
    joined.push(keptId, ...others);
  }
  if (joined.length === 0) return { ids: touched, rulings };
  const ids = distinct([...touched, ...joined]);
  return { ids, rulings: await decisions.rulings(ids) };
}
