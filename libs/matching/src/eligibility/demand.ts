import type { Demand, Requirements } from '@tw/vocabulary';

/** What one lot asks of a bidder. */
export type Ask = Pick<Requirements, 'demand' | 'consortiumAllowed'>;

const hasParts = (demand: Demand | null): boolean =>
  demand !== null && 'of' in demand && (demand.type !== 'any' || demand.of.some(hasParts));

/** OpenSearch refuses a keyword of 32 kB. No real call comes near. */
const longestKey = 10_000;

/**
 * One string for all the calls whose lots ask for the same, so that an index judges each only once.
 * Null where no demand was read.
 */
export function demandKey(lots: Ask[] | null): string | null {
  if (!lots?.some(({ demand }) => demand)) return null;
  const keys = lots.map(({ demand, consortiumAllowed }) =>
    JSON.stringify(
      // A consortium helps only where there are parts to share out.
      { demand, consortiumAllowed: hasParts(demand) ? consortiumAllowed : null },
      (name, value: unknown) => (name === 'words' ? '' : value),
    ),
  );
  const key = `[${[...new Set(keys)].sort().join()}]`;
  return key.length > longestKey ? null : key;
}

export const asksOfKey = (key: string | null) => JSON.parse(key ?? '[]') as Ask[];
