import type { SearchFacet, SearchFacets } from '@tw/contract';
import type { NoticeQuery } from '@tw/vocabulary';
import {
  commonestFirst,
  facetFilters,
  facetFiltersOf,
  facetsUnder,
  filterOf,
  type FacetFilter,
} from '../notice-index/facets';
import type { Columns } from './columns';
import type { Profiles } from './profiles';

const bitOf = (filter: FacetFilter) => 1 << facetFilters.indexOf(filter);

/** For each profile, a bit for each facet filter that it fails. Absent where the query sets none. */
export function faultsOf(query: NoticeQuery, { coded, count }: Profiles): Uint8Array | undefined {
  const filters = facetFiltersOf(query);
  if (filters.length === 0) return undefined;
  const faults = new Uint8Array(count).fill(
    filters.reduce((bits, filter) => bits | bitOf(filter), 0),
  );
  for (const filter of filters) {
    const wanted = new Set<string | null>(query[filter]);
    const bit = bitOf(filter);
    for (const facet of facetsUnder(filter)) {
      const { codes, labels } = coded[facet];
      const clears = labels.map((label) => (wanted.has(label) ? bit : 0));
      for (let profile = 0; profile < count; profile++)
        faults[profile] = (faults[profile] ?? 0) & ~(clears[codes[profile] ?? 0] ?? 0);
    }
  }
  return faults;
}

/** How many of the ordinals have each profile, and the profiles that occur. */
function tally(ordinals: Int32Array, { profile, profiles }: Columns) {
  const sizes = new Int32Array(profiles.count);
  for (let at = 0; at < ordinals.length; at++) {
    const code = profile[ordinals[at] ?? 0] ?? 0;
    sizes[code] = (sizes[code] ?? 0) + 1;
  }
  const present: number[] = [];
  for (let code = 0; code < sizes.length; code++) if (sizes[code]) present.push(code);
  return { sizes, present };
}

/** One pass over the candidates serves every facet, each without its own filter. */
export function countFacets(
  candidates: Int32Array,
  facets: readonly SearchFacet[],
  faults: Uint8Array | undefined,
  columns: Columns,
): SearchFacets {
  const counted: SearchFacets = {};
  if (facets.length === 0) return counted;
  const { sizes, present } = tally(candidates, columns);
  for (const facet of facets) {
    const { codes, labels } = columns.profiles.coded[facet];
    const others = ~bitOf(filterOf(facet));
    const counts = new Int32Array(labels.length);
    for (const profile of present) {
      if ((faults?.[profile] ?? 0) & others) continue;
      const code = codes[profile] ?? 0;
      counts[code] = (counts[code] ?? 0) + (sizes[profile] ?? 0);
    }
    counted[facet] = commonestFirst(
      labels
        .map((value, code) => ({ value, count: counts[code] ?? 0 }))
        .filter(({ count }) => count > 0),
    );
  }
  return counted;
}
