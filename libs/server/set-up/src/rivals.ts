import type { Viewer } from '@tw/server-platform';
import { distinct, distinctBy, grouped, noticeQuery, type NoticeQueryInput } from '@tw/vocabulary';
import type { LowerLibs } from './lower-libs';

const maxRivals = 5;
const sampledResults = 500;

/** Those whom the company has met on lists of candidates, then those who win the work that it wants. */
export async function rivalsOf(
  { notices, search, insight }: LowerLibs,
  viewer: Viewer,
  company: string | null,
  wanted: NoticeQueryInput,
) {
  const met = (await insight.firms.recordOf(company ?? '', viewer))?.rivals ?? [];

  const results = noticeQuery.parse({ ...wanted, kinds: ['award'] });
  const selection = await search.restrict(results, viewer);
  const { ids } = await search.find(selection, { sort: 'date', limit: sampledResults });
  const won = (await notices.lookups.bids(ids)).filter(({ role }) => role === 'winner');
  const winners = [...grouped(won, ({ firm }) => firm)]
    .map(([name, bids]) => ({ name, wins: distinct(bids.map((bid) => bid.noticeId)).length }))
    // One win shows no habit.
    .filter(({ wins }) => wins > 1)
    .sort((a, b) => b.wins - a.wins);

  const isOwn = await notices.isNamed(company);
  const all = [
    ...met.map(({ name, projects }) => ({ name, why: `与您同列候选人 ${projects} 次` })),
    ...winners.map(({ name, wins }) => ({ name, why: `近来在所选范围内中标 ${wins} 次` })),
  ].filter(({ name }) => !isOwn?.(name));
  return distinctBy(all, ({ name }) => name).slice(0, maxRivals);
}
