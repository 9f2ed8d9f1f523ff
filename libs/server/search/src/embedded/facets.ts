import { searchFacets, type NoticeQuery, type SearchFacet, type SearchFacets } from '@tw/contract';
import { keep } from './candidates';
import type { Coded, Columns } from './columns';

const filterOf = (facet: SearchFacet) =>
  facet === 'provinces' || facet === 'cities' ? 'regions' : facet;

type Filter = ReturnType<typeof filterOf>;

function holdsOneOf({ codes, labels }: Coded, wanted: string[]) {
  const passes = Uint8Array.from(labels, (label) =>
    Number(label !== null && wanted.includes(label)),
  );
  return (slot: number) => passes[codes[slot] ?? 0] === 1;
}

function testOf(filter: Filter, wanted: string[], { coded }: Columns) {
  if (filter !== 'regions') return holdsOneOf(coded[filter], wanted);
  const inProvince = holdsOneOf(coded.provinces, wanted);
  const inCity = holdsOneOf(coded.cities, wanted);
  return (slot: number) => inProvince(slot) || inCity(slot);
}

/** The candidates that pass the query's facet filters, but for one that is waived. */
export function applyFacetFilters(
  candidates: Int32Array,
  query: NoticeQuery,
  columns: Columns,
  waived?: Filter,
) {
  const filters = [...new Set(searchFacets.map(filterOf))].filter(
    (filter) => filter !== waived && query[filter].length > 0,
  );
  if (filters.length === 0) return candidates;
  return filters.reduce<Int32Array>(
    (slots, filter) => keep(slots, testOf(filter, query[filter], columns)),
    candidates.slice(),
  );
}

function tally(slots: Int32Array, { codes, labels }: Coded) {
  const counts = new Int32Array(labels.length);
  for (let at = 0; at < slots.length; at++) {
    const code = codes[slots[at] ?? 0] ?? 0;
    counts[code] = (counts[code] ?? 0) + 1;
  }
  return labels
    .map((value, code) => ({ value, count: counts[code] ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || ((a.value ?? '') < (b.value ?? '') ? -1 : 1));
}

export function countFacets(
  candidates: Int32Array,
  query: NoticeQuery,
  facets: readonly SearchFacet[],
  columns: Columns,
): SearchFacets {
  const matches = applyFacetFilters(candidates, query, columns);
  const counted: SearchFacets = {};
  for (const facet of facets) {
    const own = filterOf(facet);
    const slots =
      query[own].length > 0 ? applyFacetFilters(candidates, query, columns, own) : matches;
    counted[facet] = tally(slots, columns.coded[facet]);
  }
  return counted;
}
