import type { MarketGroup, MarketTally } from '@tw/contract-insight';
import { sum } from '@tw/vocabulary';
import type { Market } from './market';
import { byStep } from './periods';
import { byCode, Tallies, tally, type Slice } from './tally';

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
const named = ({ labels }: Market, tallies: Tallies): MarketGroup[] =>
  labels
    .map((name, code) => ({ name, ...tallies.of(code) }))
    .filter(({ notices }) => notices > 0)
    .sort((a, b) =>
      a.name === null || b.name === null
        ? Number(a.name === null) - Number(b.name === null)
        : b.notices - a.notices || a.name.localeCompare(b.name, 'zh'),
    );

/** Cities where the market lies in one province, and otherwise provinces. */
export function regionsOf({ ids, columns: { province, city } }: Market) {
  const first = province[ids.find((id) => province[id] !== 0) ?? 0];
  const inOne = ids.every((id) => province[id] === 0 || province[id] === first);
  return inOne && ids.some((id) => city[id] !== 0) ? city : province;
}

/** By the sum awarded, else the budget, as search filters. */
function assignBands({ budgets, awards }: Slice, groups: Int32Array) {
  groups.fill(-1);
  for (const { size, places, fen } of [budgets, awards])
    for (let nth = 0; nth < size; nth++) {
      const step = Math.min(Math.floor((fen[nth] ?? 0) / stepFen), lastStep);
      groups[places[nth] ?? 0] = bandOfStep[step] ?? -1;
    }
}

export function amountBand(market: Market, band: number) {
  const [{ label = '', minFen = 0 } = {}, next] = bandFloors.slice(band);
  const ids = market.ids.filter((id) => {
    const fen = Number.isNaN(market.awardAt(id)) ? market.budgetAt(id) : market.awardAt(id);
    return fen >= minFen && fen < (next?.minFen ?? Infinity);
  });
  return { label: `金额：${label}`, ids: [...ids] };
}

/** Amounts add up over the parts of a market, but a project can lie in several. */
function sizeOf({ ids, columns: { projectId } }: Market, parts: MarketTally[]): MarketTally {
  let projects = 0;
  for (let at = 0, last = 0; at < ids.length; at++) {
    const project = projectId[ids[at] ?? 0] ?? 0;
    if (project !== last) projects++;
    last = project;
  }
  function total(field: 'budgetFen' | 'awardFen') {
    const known = parts.flatMap((part) => part[field] ?? []);
    return known.length > 0 ? sum(known) : null;
  }
  return {
    notices: ids.length,
    projects,
    budgetFen: total('budgetFen'),
    awardFen: total('awardFen'),
  };
}

/** A market's size and its parts, in one pass. */
export function breakdownsOf(market: Market) {
  const { steps, tallies: trend } = byStep(market);
  const regions = byCode(regionsOf(market), market.labels.length);
  const industries = byCode(market.columns.industry, market.labels.length);
  const bands = new Tallies(bandFloors.length, assignBands);
  tally(market, market.ids, trend, regions, industries, bands);
  const byIndustry = named(market, industries);
  return {
    size: sizeOf(market, byIndustry),
    trend: steps.map((step, at) => ({ ...step, ...trend.of(at) })),
    regions: named(market, regions),
    industries: byIndustry,
    bands: bandFloors.map((band, at) => {
      const next = bandFloors[at + 1];
      return { ...band, maxFen: next ? next.minFen - 1 : null, ...bands.of(at) };
    }),
  };
}
