import { labelsWanted, rangesOf, relevanceTiers, termsOf, type Term } from '@tw/matching';
import { inChunks } from '@tw/server-platform';
import type { NoticeQuery } from '@tw/vocabulary';
import { facetsUnder, tagFields, type FacetFilter } from '../notice-index/facets';
import type { Reach, Selection } from '../notice-index/notice-index';
import { finite, unknown } from './documents';

/** A clause of OpenSearch's query language. */
export type Condition = Record<string, unknown>;

export const allOf = (filter: Condition[]): Condition => ({ bool: { filter } });
export const noneOf = (...must_not: Condition[]): Condition => ({ bool: { must_not } });
const anyOf = (should: Condition[]): Condition =>
  should.length > 0 ? { bool: { should, minimum_should_match: 1 } } : { match_none: {} };

export const oneOf = (field: string, values: readonly (string | number)[]): Condition => ({
  terms: { [field]: values },
});
export const known = (field: string): Condition => ({ exists: { field } });
export const between = (field: string, min: number, max: number): Condition => ({
  range: { [field]: { gte: finite(min), lte: finite(max) } },
});
const betweenOrUnknown = (field: string, min: number, max: number) =>
  anyOf([between(field, min, max), noneOf(known(field))]);

function holdsIn(text: string, { word, ignored }: Term): Condition {
  const field = [...word].length === 1 ? `${text}.singles` : text;
  if (ignored.length === 0) return { match_phrase: { [field]: word } };
  const exactly = (query: string) => ({ match: { query, ordered: true, max_gaps: 0 } });
  // One filter for each phrase: `any_of` would drop a phrase that holds a shorter one.
  const outside = ignored.reduce<Condition>(
    (rule, phrase) => ({
      all_of: { intervals: [rule], filter: { not_contained_by: exactly(phrase) } },
    }),
    exactly(word),
  );
  return { intervals: { [field]: outside } };
}

const holds = (term: Term) =>
  anyOf(
    (term.scope === 'title' ? ['title'] : ['title', 'body']).map((text) => holdsIn(text, term)),
  );

/** What puts a match in each tier of relevance, the last of which takes the rest. */
export function tiersOf(query: NoticeQuery): Condition[] {
  const { all, any } = termsOf(query);
  const reached = relevanceTiers.map((texts) => {
    const isThere = (term: Term) => anyOf(texts.map((text) => holdsIn(text, term)));
    return allOf([...all.map(isThere), ...(any.length > 0 ? [anyOf(any.map(isThere))] : [])]);
  });
  // Whatever reaches a tier reaches the later ones, so only the one before need be ruled out.
  return [...reached, allOf([])].map((own, tier) =>
    allOf([
      own,
      ...reached
        .slice(0, tier)
        .slice(-1)
        .map((before) => noneOf(before)),
    ]),
  );
}

function withinReach({ since, provinces, sinceElsewhere }: Reach): Condition {
  const from = (earliest: number | null) =>
    earliest === Infinity
      ? anyOf([])
      : betweenOrUnknown('published', earliest ?? -Infinity, Infinity);
  if (provinces === null) return from(since);
  const inside = oneOf('provinces', [...provinces, unknown]);
  return anyOf([allOf([inside, from(since)]), allOf([noneOf(inside), from(sinceElsewhere)])]);
}

// OpenSearch's `max_terms_count`.
const mostTerms = 65_536;

/** Every condition but the fit and those of the facets. */
export function conditionsOf(selection: Selection): Condition[] {
  const {
    query,
    now,
    reach,
    projectId,
    withoutProjects = [],
    withoutIds = [],
    upToId = Infinity,
    afterId = 0,
  } = selection;
  const { all, any, none } = termsOf(query);
  return [
    oneOf('collection', [query.collection]),
    between('id', afterId + 1, upToId),
    ...all.map(holds),
    ...(any.length > 0 ? [anyOf(any.map(holds))] : []),
    ...(none.length > 0 ? [noneOf(...none.map(holds))] : []),
    ...labelsWanted(query)
      .filter(([field]) => tagFields.some((tag) => tag === field))
      .map(([field, labels]) => oneOf(field, labels)),
    ...rangesOf(query, now).map(({ field, min, max, includeUnknown }) =>
      (includeUnknown ? betweenOrUnknown : between)(field, min, max),
    ),
    ...(projectId ? [oneOf('projectId', [projectId])] : []),
    ...(reach ? [withinReach(reach)] : []),
    ...inChunks(withoutProjects, mostTerms).map((some) => noneOf(oneOf('projectId', some))),
    ...inChunks(withoutIds, mostTerms).map((some) => noneOf(oneOf('id', some))),
  ];
}

export const passing = (query: NoticeQuery, filters: FacetFilter[]) =>
  allOf(
    filters.map((filter) => anyOf(facetsUnder(filter).map((facet) => oneOf(facet, query[filter])))),
  );

/** `demands` are all that occur, and `limitOf` gives the latest deadline with which one passes. */
export function fitting(
  demands: string[],
  limitOf: (demand: string | null) => number,
  now: number,
) {
  const byLimit = new Map<number, string[]>();
  for (const demand of demands) {
    const limit = limitOf(demand === unknown ? null : demand);
    if (limit === -Infinity) continue;
    const alike = byLimit.get(limit) ?? [];
    alike.push(demand);
    byLimit.set(limit, alike);
  }
  return anyOf(
    [...byLimit].map(([limit, alike]) =>
      allOf([
        oneOf('demand', alike),
        (now <= limit ? betweenOrUnknown : between)('deadline', -Infinity, limit),
      ]),
    ),
  );
}
