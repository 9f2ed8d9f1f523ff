import { searchFacets } from '@tw/contract';
import { labelsOfNotice, type Matchable } from '@tw/matching';
import type { NoticeQuery } from '@tw/vocabulary';

/** The labels of which a notice has one. Counties filter, but are too many to be counted. */
export const heldFacets = [...searchFacets, 'counties'] as const;
type HeldFacet = (typeof heldFacets)[number];

/** The field of a query that chooses among a facet's values. */
export const filterOf = (facet: HeldFacet) =>
  facet === 'provinces' || facet === 'cities' || facet === 'counties' ? 'regions' : facet;

export type FacetFilter = ReturnType<typeof filterOf>;

export const facetFilters = [...new Set(searchFacets.map(filterOf))];

export const facetFiltersOf = (query: NoticeQuery) =>
  facetFilters.filter((filter) => query[filter].length > 0);

/** A notice passes a filter if it has a wanted value in one of these. */
export const facetsUnder = (filter: FacetFilter) =>
  heldFacets.filter((facet) => filterOf(facet) === filter);

export const facetValuesOf = (notice: Matchable): Record<HeldFacet, string | null> => ({
  provinces: notice.province,
  cities: labelsOfNotice(notice).regions[1] ?? null,
  counties: labelsOfNotice(notice).regions[2] ?? null,
  kinds: notice.kind,
  workTypes: notice.workType,
  methods: notice.method,
  industries: notice.industry,
  stages: notice.stage,
  projectTypes: notice.projectType,
});

/** The labels of which a notice has several. They filter, but are not counted. */
export const tagFields = ['qualifications', 'parties'] as const;

export const commonestFirst = (counts: { value: string | null; count: number }[]) =>
  counts.sort((a, b) => b.count - a.count || ((a.value ?? '') < (b.value ?? '') ? -1 : 1));
