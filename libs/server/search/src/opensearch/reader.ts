import type { SearchFacet, SearchFacets } from '@tw/contract';
import { fitLimitOf } from '@tw/matching';
import { commonestFirst, facetFiltersOf, filterOf } from '../notice-index/facets';
import type { Found, Seal, Selection, Slice } from '../notice-index/notice-index';
import { ClusterError, type Cluster } from './cluster';
import {
  allOf,
  between,
  conditionsOf,
  fitting,
  known,
  passing,
  type Condition,
} from './conditions';
import { sealKey, unknown } from './documents';
import { foldCountsFor, foldedOf, foldedRows, type FoldCounts, type Hit } from './folding';
import type { Indices } from './indices';
import { stretchesFor, stretchesOf, type Stretch } from './ordering';

// OpenSearch's own limits: `max_result_window`, and a share of `max_buckets`.
const hitsAtOnce = 10_000;
const bucketsAtOnce = 10_000;

const exact = { allow_partial_search_results: false };

interface Hits {
  hits?: { hits: { sort: number[]; fields?: { projectId: [number] } }[] };
}

interface Counts<Aggregations> {
  hits: { total: { value: number } };
  aggregations: Aggregations;
}

interface SealDocument {
  _version: number;
  fields?: { sealId: [string] };
  error?: { type: string; reason: string };
}

type Buckets<Key> = { buckets: { key: Key; doc_count: number }[] };

export function createReader({ send }: Cluster, { live, withLive }: Indices) {
  const ask = <Reply>(body: object, query = {}) =>
    withLive(() => send<Reply>('POST', `${live}/_search`, { query: { ...exact, ...query }, body }));

  const count = <Aggregations>(body: object) =>
    ask<Counts<Aggregations>>({ size: 0, track_total_hits: true, ...body });

  async function newestId() {
    const aggs = { newest: { max: { field: 'id' } } };
    return (
      (await count<{ newest: { value: number | null } }>({ aggs })).aggregations.newest.value ?? 0
    );
  }

  async function demands() {
    const found: string[] = [];
    for (let more = true; more;) {
      const sources = [{ demand: { terms: { field: 'demand' } } }];
      const after = found.length > 0 ? { demand: found.at(-1) } : undefined;
      const aggs = { demands: { composite: { size: bucketsAtOnce, sources, after } } };
      const { buckets } = (await count<{ demands: Buckets<{ demand: string }> }>({ aggs }))
        .aggregations.demands;
      found.push(...buckets.map(({ key }) => key.demand));
      more = buckets.length === bucketsAtOnce;
    }
    return found;
  }

  /** The total and every facet, in one pass over the candidates. */
  async function tally(
    candidates: Condition,
    { query }: Selection,
    facets: readonly SearchFacet[],
  ) {
    const filters = facetFiltersOf(query);
    const countOf = (facet: SearchFacet) => ({
      filter: passing(
        query,
        filters.filter((filter) => filter !== filterOf(facet)),
      ),
      aggs: { values: { terms: { field: facet, size: bucketsAtOnce } } },
    });
    const { hits, aggregations } = await count<Record<string, { values: Buckets<string> }>>(
      facets.length === 0
        ? { query: allOf([candidates, passing(query, filters)]) }
        : {
            query: candidates,
            post_filter: passing(query, filters),
            aggs: Object.fromEntries(facets.map((facet) => [facet, countOf(facet)])),
          },
    );
    const counted: SearchFacets = {};
    for (const facet of facets) {
      const buckets = aggregations[facet]?.values.buckets ?? [];
      counted[facet] = commonestFirst(
        buckets.map(({ key, doc_count }) => ({
          value: key === unknown ? null : key,
          count: doc_count,
        })),
      );
    }
    return { total: hits.total.value, facets: counted };
  }

  /** Reads stretch after stretch until it has enough. `pit` holds the index still. */
  async function walk(
    matches: Condition,
    stretches: Stretch[],
    wanted: number,
    pit?: { id: string },
  ) {
    const positions: Hit[] = [];
    const query = { filter_path: 'hits.hits.sort,hits.hits.fields' };
    for (const { condition, sort, after, positionOf } of stretches) {
      for (let from = after, more = true; more && positions.length < wanted;) {
        const size = Math.min(hitsAtOnce, wanted - positions.length);
        const body = {
          query: allOf([matches, condition]),
          sort,
          size,
          search_after: from,
          track_total_hits: false,
          stored_fields: '_none_',
          docvalue_fields: ['projectId'],
        };
        const reply = await (pit
          ? send<Hits>('POST', '_search', { query: { ...exact, ...query }, body: { ...body, pit } })
          : ask<Hits>(body, query));
        const hits = reply.hits?.hits ?? [];
        for (const hit of hits)
          positions.push({ ...positionOf(hit.sort), projectId: hit.fields?.projectId[0] });
        from = hits.at(-1)?.sort;
        more = hits.length === size;
      }
    }
    return positions;
  }

  async function firstOf(matches: Condition, stretches: Stretch[], wanted: number) {
    if (wanted <= hitsAtOnce) return walk(matches, stretches, wanted);
    const { pit_id } = await send<{ pit_id: string }>('POST', `${live}/_search/point_in_time`, {
      query: { keep_alive: '5m', allow_partial_pit_creation: false },
    });
    return walk(matches, stretches, wanted, { id: pit_id }).finally(() =>
      send('DELETE', '_search/point_in_time', { body: { pit_id: [pit_id] } }),
    );
  }

  /** The requests of one search are bounded by the newest id, so that they agree during an import. */
  async function search(selection: Selection, slice: Slice): Promise<Found> {
    const { query, now, upToId = Infinity } = selection;
    const { sort, limit, offset = 0, fold, facets = [] } = slice;
    const newest = await newestId();
    const fitLimit = fitLimitOf(query);
    const candidates = allOf([
      ...conditionsOf({ ...selection, upToId: Math.min(upToId, newest) }),
      ...(fitLimit ? [fitting(await demands(), fitLimit, now)] : []),
    ]);
    const counted = await tally(candidates, selection, facets);

    // One more than is asked for tells whether anything follows.
    const wanted = limit === 0 ? 0 : Math.min(offset + limit + 1, counted.total);
    const matches = allOf([candidates, passing(query, facetFiltersOf(query))]);
    const fromTop = (most: number) =>
      firstOf(matches, stretchesFor(selection, { sort }), Math.min(most, counted.total));
    const positions = await (fold
      ? foldedRows(fromTop, wanted, slice)
      : firstOf(matches, stretchesFor(selection, slice), wanted));
    const shown = positions.slice(offset, offset + limit);
    const end = shown.at(-1);
    const folds = fold && (await count<FoldCounts>({ query: matches, aggs: foldCountsFor(shown) }));
    return {
      ...counted,
      ...(folds && { folded: foldedOf(shown, folds.aggregations) }),
      newestId: newest,
      ids: shown.map(({ id }) => id),
      next: end && positions.length > offset + limit ? { rank: end.rank, id: end.id } : null,
    };
  }

  /** By its id, which unlike a search sees a write that no refresh has followed yet. */
  async function seal(): Promise<Seal | undefined> {
    const { docs } = await send<{ docs: [SealDocument] }>('POST', `${live}/_mget`, {
      query: { stored_fields: 'sealId' },
      body: { ids: [sealKey] },
    });
    const [{ error, fields, _version: version }] = docs;
    if (error) throw new ClusterError(error.type, error.reason);
    return fields && { id: fields.sealId[0], version };
  }

  const sizeOf = async (query: Condition) => (await count({ query })).hits.total.value;
  const isLive = known('collection');

  return {
    search,
    newestId,
    seal: () => withLive(seal),
    size: () => sizeOf(isLive),
    /** The notices that were last written under a version below this one. */
    async olderThan(version: number) {
      const older = allOf([isLive, between('version', 0, version - 1)]);
      const positions = await firstOf(older, stretchesOf('date', 0), await sizeOf(older));
      return positions.map(({ id }) => id);
    },
  };
}
