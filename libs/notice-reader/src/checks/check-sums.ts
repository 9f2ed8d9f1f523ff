import { sum, sumOf, type Doubt, type DoubtField, type NoticeFacts } from '@tw/vocabulary';
import { lotKey } from '../values/lot-names';
import { isAbsurd } from './absurd-sums';
import { doubtOf, type FactKey, isOfOffers } from './doubting';

interface Sum extends FactKey {
  fen: number;
}

function sumsOf(facts: NoticeFacts): Sum[] {
  const sums: Sum[] = [];
  const add = (field: Sum['field'], lot: string | null, fen: number | null | undefined) => {
    if (fen != null) sums.push({ field, lot, fen });
  };
  for (const field of ['budgetFen', 'estimateFen', 'depositFen', 'awardFen'] as const)
    add(field, null, facts[field]);
  for (const lot of facts.lots)
    for (const field of ['budgetFen', 'depositFen'] as const) add(field, lot.name, lot[field]);
  for (const field of ['awards', 'candidates'] as const)
    for (const { lot, priceFen } of facts[field]) add(field, lot, priceFen);
  return sums;
}

export const absurdSums = (facts: NoticeFacts): Doubt[] =>
  sumsOf(facts)
    .filter(({ fen, field }) => isAbsurd(fen, field, facts))
    .map((sum) => doubtOf(sum, 'absurd', sum.fen));

/** Parts and totals are often rounded to 万元. */
const differ = (a: number, b: number) => Math.abs(a - b) > Math.max(a, b) * 0.01;

/** A part above its total is the one in doubt. Otherwise it is the total, which may be the parts' sum. */
function againstTotal(total: Sum | undefined, parts: Sum[], count: number): Doubt[] {
  if (!total || parts.length === 0) return [];
  const above = parts.filter(({ fen }) => fen > total.fen && differ(fen, total.fen));
  const ofParts = above.map((part) => doubtOf(part, 'total', part.fen));
  const fens = parts.map(({ fen }) => fen);
  const summed = sum(fens);
  // The members of a consortium, or of a panel, may each be listed with the one price.
  if (!differ(summed, total.fen) || !differ(sum(new Set(fens)), total.fen)) return [];
  const rest = summed - sumOf(above, ({ fen }) => fen);
  if (above.length > 0 && rest > 0 && !differ(rest, total.fen)) return ofParts;
  // The lots' ceilings are often a little under the budget.
  const least = total.field === 'budgetFen' ? 0.9 * total.fen : total.fen;
  const isBroken = summed > total.fen || (parts.length === count && summed < least);
  return isBroken ? [...ofParts, doubtOf(total, 'total', total.fen, summed)] : [];
}

export function sumsAgainstTotals(facts: NoticeFacts): Doubt[] {
  const sums = sumsOf(facts);
  const own = (field: DoubtField) => sums.find((one) => one.field === field && one.lot === null);
  const ofLots = sums.filter(({ field, lot }) => field === 'budgetFen' && lot !== null);
  const wins = sums.filter(({ field }) => field === 'awards');
  // Only a call lists all its lots, and a gap in their numbers shows one that was not read.
  const isCall = facts.kind === 'tender' || facts.kind === 'prequalification';
  const hasGap = facts.lots.some(({ name }) => Number(lotKey(name)) > facts.lots.length);
  return [
    ...againstTotal(own('budgetFen'), ofLots, isCall && !hasGap ? facts.lots.length : Infinity),
    ...againstTotal(own('awardFen'), wins, facts.awards.length),
  ];
}

/** The least and the most of a budget that each sum can be. The law keeps a deposit to 2%. */
const shares: Partial<Record<DoubtField, [number, number]>> = {
  awardFen: [0.02, 1.2],
  awards: [0, 1.2],
  candidates: [0, 2],
  depositFen: [0, 0.2],
};
/** So far below a budget, a price may be right and the budget in the wrong unit. */
const wrongUnit = 1 / 1000;

export function sumsAgainstBudget(facts: NoticeFacts): Doubt[] {
  const sums = sumsOf(facts);
  const budgets = sums.filter(({ field }) => field === 'budgetFen');
  const whole = budgets.find(({ lot }) => lot === null);
  // A deposit that is stated once is asked for the smallest lot too.
  const [smallest] = budgets
    .filter(({ lot }) => facts.lots.find(({ name }) => name === lot)?.depositFen == null)
    .sort((a, b) => a.fen - b.fen);
  return sums.flatMap((one) => {
    const [least, most] = shares[one.field] ?? [0, Infinity];
    const ofLot =
      one.field === 'depositFen' &&
      (one.lot === null ? smallest : budgets.find(({ lot }) => lot === one.lot));
    const budget = ofLot || whole;
    const share = budget ? one.fen / budget.fen : least;
    if (!budget || (share >= least && share <= most)) return [];
    // Either may be the wrong one. A single bid is no reason to doubt the budget.
    const blamesBoth = !isOfOffers(one.field) && (share > most || share < wrongUnit);
    return [one, ...(blamesBoth ? [budget] : [])].map((fact) => doubtOf(fact, 'budget', fact.fen));
  });
}

/** A win's price and the sum awarded stand or fall together where one is made of the other. */
export function linkedSums({ doubts, awards, awardFen }: NoticeFacts): Doubt[] {
  const prices = awards.flatMap(({ priceFen }) => priceFen ?? []);
  const ofTotal = doubts.find(({ field, reason }) => field === 'awardFen' && reason !== 'total');
  if (ofTotal?.readings[0]?.value === sum(prices))
    return awards.flatMap(({ lot, priceFen }) =>
      priceFen === null ? [] : doubtOf({ field: 'awards', lot }, ofTotal.reason, priceFen),
    );
  const ofWins = doubts.filter(({ field }) => field === 'awards');
  const doubted = sumOf(ofWins, ({ readings }) => readings[0]?.value ?? 0);
  const [first] = ofWins;
  const isMadeOfThem =
    first &&
    awardFen === doubted + sum(prices) &&
    (prices.length === 0 || doubted > awardFen / 100);
  return isMadeOfThem ? [doubtOf({ field: 'awardFen', lot: null }, first.reason, awardFen)] : [];
}
