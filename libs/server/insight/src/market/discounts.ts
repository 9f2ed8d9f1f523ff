import { median } from '@tw/vocabulary';
import { bitOf } from '../blocks/census';
import { largest } from '../blocks/order-statistics';
import type { Market, Wins } from './market';

/** Outside the first floor and `deepestCredible`, the two amounts are seldom for the same lots. */
export const discountBands = [
  { label: '高于预算', min: -0.2 },
  { label: '0–2%', min: 0 },
  { label: '2%–5%', min: 0.02 },
  { label: '5%–10%', min: 0.05 },
  { label: '10%–20%', min: 0.1 },
  { label: '20%–50%', min: 0.2 },
];
const deepestCredible = 0.5;

function bandOf(discount: number) {
  let band = -1;
  for (const { min } of discountBands) if (discount >= min) band++;
  return band;
}

/** A project with both a budget and an award in the market. */
interface Pair {
  /** Its first notice with an award. */
  noticeId: number;
  budgetFen: number;
  awardFen: number;
  discount: number;
  /** -1 where the two amounts cannot be for the same work. */
  band: number;
  notices: number;
}

const [priced, unpriced] = [1, 2];

/** Marks each notice with a win that neither its own price nor the notice's sum accounts for. */
function partlyPriced(market: Market, { size, noticeId, fen }: Wins) {
  const seen = market.scratch.take(Uint8Array, market.columns.projectId.length);
  for (let win = 0; win < size; win++) {
    const id = noticeId[win] ?? 0;
    seen[id] = (seen[id] ?? 0) | (Number.isNaN(fen[win]) ? unpriced : priced);
  }
  return (id: number) =>
    seen[id] === priced + unpriced || (seen[id] === unpriced && Number.isNaN(market.awardAt(id)));
}

/** By notice id. A consortium's members share one win. */
function lotsWon(market: Market, { size, noticeId, members }: Wins) {
  const won = market.scratch.take(Float64Array, market.columns.projectId.length);
  for (let win = 0; win < size; win++) {
    const id = noticeId[win] ?? 0;
    won[id] = (won[id] ?? 0) + 1 / (members[win] ?? 1);
  }
  return won;
}

/** Of the project whose notices lie from `first` to before `end` in the market's ids. */
function pairOf(
  market: Market,
  first: number,
  end: number,
  isPartlyPriced: (id: number) => boolean,
  won: Float64Array,
) {
  let budgetFen = 0;
  let awardFen = 0;
  let noticeId = 0;
  let notices = 0;
  let allPriced = true;
  let lotsLeft = 0;
  for (let at = first; at < end; at++) {
    const id = market.ids[at] ?? 0;
    const budget = market.budgetAt(id);
    const award = market.awardAt(id);
    if (!Number.isNaN(award)) noticeId ||= id;
    if (!Number.isNaN(award) || !Number.isNaN(budget)) notices++;
    if (budget) lotsLeft += market.columns.lots[id] || 1;
    if (award) lotsLeft -= Math.round(won[id] ?? 0) || 1;
    budgetFen += budget || 0;
    awardFen += award || 0;
    allPriced &&= !isPartlyPriced(id);
  }
  if (!budgetFen || !awardFen) return null;
  const discount = (budgetFen - awardFen) / budgetFen;
  const credible = allPriced && lotsLeft <= 0 && discount <= deepestCredible;
  return {
    noticeId,
    budgetFen,
    awardFen,
    discount,
    band: credible ? bandOf(discount) : -1,
    notices,
  };
}

/** A large market has too many pairs to keep as objects. */
export function eachPair(market: Market, wins: Wins, visit: (pair: Pair) => unknown) {
  const isPartlyPriced = partlyPriced(market, wins);
  const won = lotsWon(market, wins);
  const { ids, marks } = market;
  const { projectId } = market.columns;
  const both = (1 << bitOf.budgetFen) | (1 << bitOf.awardFen);
  for (let first = 0, end = 0; first < ids.length; first = end) {
    const project = projectId[ids[first] ?? 0];
    let stated = 0;
    for (; end < ids.length && projectId[ids[end] ?? 0] === project; end++)
      stated |= marks[ids[end] ?? 0] ?? 0;
    const pair = (stated & both) === both && pairOf(market, first, end, isPartlyPriced, won);
    if (pair) visit(pair);
  }
}

/** How far below its budget each project was awarded. */
export function discountsOf(market: Market, wins: Wins, top: number) {
  const bands = discountBands.map(({ label }) => ({ label, projects: 0 }));
  const noticeIds: number[] = [];
  const budgets: number[] = [];
  const awards: number[] = [];
  const discounts: number[] = [];
  let [notices, incomparable] = [0, 0];
  eachPair(market, wins, (pair) => {
    const band = pair.band < 0 ? undefined : bands[pair.band];
    if (!band) {
      incomparable++;
      return;
    }
    band.projects++;
    notices += pair.notices;
    noticeIds.push(pair.noticeId);
    budgets.push(pair.budgetFen);
    awards.push(pair.awardFen);
    discounts.push(pair.discount);
  });
  const deepest = largest(discounts, top).map((at) => ({
    noticeId: noticeIds[at] ?? 0,
    budgetFen: budgets[at] ?? 0,
    awardFen: awards[at] ?? 0,
    discount: discounts[at] ?? 0,
  }));
  return {
    notices,
    projects: discounts.length,
    incomparable,
    median: discounts.length > 0 ? median(discounts) : null,
    bands,
    deepest,
  };
}
