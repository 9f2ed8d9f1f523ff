import type { FitFilter, FitVerdict, NoticeQuery } from '@tw/vocabulary';
import type { Matchable } from '../query/matchable';
import { asksOfKey } from './demand';
import { noHoldings, validUntil, type Holdings } from './holdings';
import { judge } from './judge';

/** A query as the server runs it. `holdings` are the member's company's, and never come from a caller. */
export type MemberQuery = NoticeQuery & { holdings?: Holdings };

const kept: Record<FitFilter, FitVerdict[]> = {
  possible: ['eligible', 'unknown'],
  eligible: ['eligible'],
  // An index holds no other gate: whoever has the notices themselves judges those.
  biddable: ['eligible'],
};

/**
 * For a query that filters by fit: the latest deadline with which a demand passes, from -Infinity
 * (never) to Infinity (always). A verdict only worsens as qualifications lapse, so one number tells all.
 */
export function fitLimitOf({ fit, holdings = noHoldings }: MemberQuery) {
  if (!fit) return undefined;
  const latestFirst = [...new Set([Infinity, ...holdings.held.map(validUntil)])].sort(
    (a, b) => b - a,
  );
  return (key: Matchable['demand']): number => {
    const lots = asksOfKey(key);
    const passes = (at: number) => kept[fit].includes(judge(lots, holdings, at).verdict);
    return latestFirst.find(passes) ?? -Infinity;
  };
}

export const passesFit = (
  { fit, holdings = noHoldings }: MemberQuery,
  { demand, deadline }: Pick<Matchable, 'demand' | 'deadline'>,
  now: number,
) => !fit || kept[fit].includes(judge(asksOfKey(demand), holdings, deadline ?? now).verdict);
