import type { MarketGroup } from '@tw/contract';
import type { Market } from './market';
import { tallyBy } from './tally';

const wan = 1_000_000;

const bandFloors = [
  { label: '50万以下', minFen: 0 },
  { label: '50万–200万', minFen: 50 * wan },
  { label: '200万–500万', minFen: 200 * wan },
  { label: '500万–1000万', minFen: 500 * wan },
  { label: '1000万–5000万', minFen: 1000 * wan },
  { label: '5000万–1亿', minFen: 5000 * wan },
  { label: '1亿及以上', minFen: 10_000 * wan },
];

/** The most notices first, and the unnamed last. */
function breakDown(market: Market, codes: Int32Array): MarketGroup[] {
  const tallies = tallyBy(market, codes, market.labels.length);
  return market.labels
    .map((name, code) => ({ name, ...tallies.of(code) }))
    .filter(({ notices }) => notices > 0)
    .sort((a, b) =>
      a.name === null || b.name === null
        ? Number(a.name === null) - Number(b.name === null)
        : b.notices - a.notices || a.name.localeCompare(b.name, 'zh'),
    );
}

export const byIndustry = (market: Market) => breakDown(market, market.industry);

/** Cities where the market lies in one province, and otherwise provinces. */
export function regionsOf({ province, city }: Market) {
  const first = province.find((code) => code > 0);
  const inOne = province.every((code) => code === 0 || code === first);
  return inOne && city.some((code) => code > 0) ? city : province;
}

export const byRegion = (market: Market) => breakDown(market, regionsOf(market));

/** By the sum awarded, else the budget, as search filters. */
export function byBand(market: Market) {
  const bands = new Int32Array(market.id.length);
  for (let at = 0; at < bands.length; at++) {
    const awardFen = market.awardFen[at] ?? NaN;
    const fen = Number.isNaN(awardFen) ? (market.budgetFen[at] ?? NaN) : awardFen;
    let band = -1;
    while (fen >= (bandFloors[band + 1]?.minFen ?? NaN)) band++;
    bands[at] = band;
  }
  const tallies = tallyBy(market, bands, bandFloors.length);
  return bandFloors.map((band, at) => {
    const next = bandFloors[at + 1];
    return { ...band, maxFen: next ? next.minFen - 1 : null, ...tallies.of(at) };
  });
}
