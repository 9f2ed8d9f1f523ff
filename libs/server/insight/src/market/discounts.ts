import { sumOf } from '@tw/contract';
import { plus } from '../blocks/figures';
import { largest, medianOf } from '../blocks/order-statistics';
import type { Market } from './market';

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

/** A project with both a budget and an award in the market. */
interface Pair {
  /** The place of its first notice with an award. */
  at: number;
  budgetFen: number;
  awardFen: number;
  discount: number;
  /** -1 where the two amounts cannot be for the same work. */
  band: number;
  notices: number;
}

const [priced, unpriced] = [1, 2];

/** Marks each notice with a win that neither its own price nor the notice's sum accounts for. */
function partlyPriced({ id, wins, awardFen }: Market) {
  const seen = new Uint8Array(id.length);
  for (let win = 0; win < wins.at.length; win++) {
    const at = wins.at[win] ?? 0;
    seen[at] = (seen[at] ?? 0) | (Number.isNaN(wins.fen[win]) ? unpriced : priced);
  }
  return (at: number) =>
    seen[at] === priced + unpriced || (seen[at] === unpriced && Number.isNaN(awardFen[at]));
}

/** Visits only the projects that have a budget, each from its first place. */
export function pairsOf(market: Market) {
  const isPartlyPriced = partlyPriced(market);
  const pairs: Pair[] = [];
  const { projectId } = market;
  const budgeted = market.stating.budgetFen;
  for (let nth = 0, next = 0; nth < budgeted.length; nth++) {
    const first = budgeted[nth] ?? 0;
    if (first < next) continue;
    const project = projectId[first];
    for (next = first; next > 0 && projectId[next - 1] === project;) next--;
    let budgetFen = NaN;
    let awardFen = NaN;
    let at = -1;
    let notices = 0;
    let allPriced = true;
    for (; next < projectId.length && projectId[next] === project; next++) {
      const awarded = !Number.isNaN(market.awardFen[next]);
      if (awarded && (at < 0 || (market.id[next] ?? 0) < (market.id[at] ?? 0))) at = next;
      if (awarded || !Number.isNaN(market.budgetFen[next])) notices++;
      budgetFen = plus(budgetFen, market.budgetFen[next]);
      awardFen = plus(awardFen, market.awardFen[next]);
      allPriced &&= !isPartlyPriced(next);
    }
    if (!budgetFen || !awardFen) continue;
    const discount = (budgetFen - awardFen) / budgetFen;
    const credible = allPriced && discount <= deepestCredible;
    const band = credible ? discountBands.findLastIndex(({ min }) => discount >= min) : -1;
    pairs.push({ at, budgetFen, awardFen, discount, band, notices });
  }
  return pairs;
}

/** How far below its budget each project was awarded. */
export function discountsOf(market: Market, top: number) {
  const pairs = pairsOf(market);
  const compared = pairs.filter(({ band }) => band >= 0);
  const discounts = new Float64Array(compared.map(({ discount }) => discount));
  const deepest = largest(discounts, top).flatMap((place) => compared[place] ?? []);
  return {
    notices: sumOf(compared, (pair) => pair.notices),
    projects: compared.length,
    incomparable: pairs.length - compared.length,
    median: medianOf(discounts),
    bands: discountBands.map(({ label }, band) => ({
      label,
      projects: compared.filter((pair) => pair.band === band).length,
    })),
    deepest: deepest.map(({ at, budgetFen, awardFen, discount }) => ({
      noticeId: market.id[at] ?? 0,
      budgetFen,
      awardFen,
      discount,
    })),
  };
}
