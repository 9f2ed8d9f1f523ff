import { distinct, sum, type Doubt } from '@tw/vocabulary';
import type { RecordColumns } from './notice-record';

/**
 * Rows give their notice the sum of their different amounts. An amount that several winners have may be
 * each one's own or a total that is repeated, so it is in doubt unless the lots or the budget tell.
 */
export function withCheckedTotal(columns: RecordColumns): RecordColumns {
  const { awardFen, ...rest } = columns;
  const { awards = [], budgetFen } = columns;
  const prices = awards.flatMap(({ priceFen }) => priceFen ?? []);
  if (awards.length < 2 || awardFen !== sum(distinct(prices))) return columns;
  if (prices.length < awards.length) return rest;
  const isRepeated = (fen: number | null) => prices.filter((price) => price === fen).length > 1;
  const alike = awards.filter(({ priceFen }) => isRepeated(priceFen));
  if (alike.length === 0) return columns;

  const added = sum(prices);
  const ownLots = distinct(alike.flatMap(({ lot }) => lot ?? [])).length === alike.length;
  const fitsBudget = budgetFen != null && added <= budgetFen && awardFen <= budgetFen / 2;
  if (fitsBudget || (ownLots && distinct(prices).length > 1))
    return { ...columns, awardFen: added };
  const readings = [awardFen, added].map((value) => ({ value, words: null }));
  const doubt: Doubt = { field: 'awardFen', lot: null, reason: 'repeated', readings };
  return {
    ...rest,
    awards: awards.map((one) => (isRepeated(one.priceFen) ? { ...one, priceFen: null } : one)),
    doubts: [...(columns.doubts ?? []), doubt],
  };
}
