import type { MarketGroup } from '@tw/contract';
import type { MarketNotice } from './market-notice';
import { groupBy, tally } from './tally';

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
function breakDown(
  notices: MarketNotice[],
  nameOf: (notice: MarketNotice) => string | null,
): MarketGroup[] {
  return [...groupBy(notices, nameOf)]
    .map(([name, group]) => ({ name, ...tally(group) }))
    .sort((a, b) =>
      a.name === null || b.name === null
        ? Number(a.name === null) - Number(b.name === null)
        : b.notices - a.notices || a.name.localeCompare(b.name, 'zh'),
    );
}

export const byIndustry = (notices: MarketNotice[]) =>
  breakDown(notices, ({ industry }) => industry);

export function byRegion(notices: MarketNotice[]) {
  const provinces = new Set(notices.flatMap(({ province }) => province ?? []));
  return provinces.size === 1 && notices.some(({ city }) => city !== null)
    ? breakDown(notices, ({ province, city }) => province && city && `${province}/${city}`)
    : breakDown(notices, ({ province }) => province);
}

/** By the sum awarded, else the budget, as search filters. */
export function byBand(notices: MarketNotice[]) {
  const groups = groupBy(notices, ({ awardFen, budgetFen }) =>
    bandFloors.findLastIndex(({ minFen }) => (awardFen ?? budgetFen ?? -1) >= minFen),
  );
  return bandFloors.map((band, at) => {
    const next = bandFloors[at + 1];
    return { ...band, maxFen: next ? next.minFen - 1 : null, ...tally(groups.get(at) ?? []) };
  });
}
