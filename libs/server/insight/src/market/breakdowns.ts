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

/** Every floor is a multiple of this, so that a table gives an amount's band. */
const stepFen = 50 * wan;
const lastStep = Math.max(...bandFloors.map(({ minFen }) => minFen)) / stepFen;
const bandOfStep = Int32Array.from({ length: lastStep + 1 }, (_, step) =>
  bandFloors.findLastIndex(({ minFen }) => minFen <= step * stepFen),
);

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
  const bands = new Int32Array(market.id.length).fill(-1);
  for (const field of ['budgetFen', 'awardFen'] as const) {
    const [places, amounts] = [market.stating[field], market[field]];
    for (let nth = 0; nth < places.length; nth++) {
      const at = places[nth] ?? 0;
      const fen = amounts[at] ?? NaN;
      if (fen >= 0) bands[at] = bandOfStep[Math.min(Math.floor(fen / stepFen), lastStep)] ?? -1;
    }
  }
  const tallies = tallyBy(market, bands, bandFloors.length);
  return bandFloors.map((band, at) => {
    const next = bandFloors[at + 1];
    return { ...band, maxFen: next ? next.minFen - 1 : null, ...tallies.of(at) };
  });
}
