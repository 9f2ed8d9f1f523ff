import type { FitFilter, FitVerdict, HeldQualification, NoticeQuery } from '@tw/contract';
import type { Matchable } from '../query/matchable';
import { demandOfKey } from './demand';
import { judge, validUntil } from './judge';

/** A query as the server runs it. `holdings` are the member's company's, and never come from a caller. */
export type MemberQuery = NoticeQuery & { holdings?: HeldQualification[] };

const kept: Record<FitFilter, FitVerdict[]> = {
  possible: ['eligible', 'unknown'],
  eligible: ['eligible'],
};

/**
 * For a query that filters by fit: the latest deadline with which a demand passes, from -Infinity
 * (never) to Infinity (always). A verdict only worsens as qualifications lapse, so one number tells all.
 */
export function fitLimitOf({ fit, holdings = [] }: MemberQuery) {
  if (!fit) return undefined;
  const latestFirst = [...new Set([Infinity, ...holdings.map(validUntil)])].sort((a, b) => b - a);
  return (key: Matchable['demand']): number => {
    const demand = demandOfKey(key);
    const passes = (at: number) => kept[fit].includes(judge(demand, holdings, at).verdict);
    return latestFirst.find(passes) ?? -Infinity;
  };
}

export const passesFit = (
  { fit, holdings = [] }: MemberQuery,
  { demand, deadline }: Pick<Matchable, 'demand' | 'deadline'>,
  now: number,
) => !fit || kept[fit].includes(judge(demandOfKey(demand), holdings, deadline ?? now).verdict);
