import type { MarketTally } from '@tw/contract';
import type { MarketNotice } from './market-notice';

/** Null where no amount is known, which is not a sum of zero. */
export const sumKnown = (amounts: (number | null)[]) =>
  amounts.reduce((sum, amount) => (amount === null ? sum : (sum ?? 0) + amount), null);

export function medianOf(sorted: number[]) {
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1);
  const sum = sumKnown(middle);
  return sum === null ? null : sum / middle.length;
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const tally = (notices: MarketNotice[]): MarketTally => ({
  notices: notices.length,
  projects: new Set(notices.map(({ projectId }) => projectId)).size,
  budgetFen: sumKnown(notices.map(({ budgetFen }) => budgetFen)),
  awardFen: sumKnown(notices.map(({ awardFen }) => awardFen)),
});
