import type { NoticeIndex } from './notice-index';

type Reads = Pick<NoticeIndex, 'search' | 'aggregate' | 'scan' | 'ids'>;

const scanBatch = 1000;

/** The ways to read an index, from the one that it implements. */
export const readsOver = (search: NoticeIndex['search']): Reads => ({
  search,
  aggregate: async (selection, facets) =>
    (await search(selection, { sort: 'date', limit: 0, facets })).facets,
  ids: async (selection) =>
    Uint32Array.from((await search(selection, { sort: 'date', limit: Infinity })).ids).sort(),
  async *scan(selection, sort) {
    const { ids } = await search(selection, { sort, limit: Infinity });
    for (let at = 0; at < ids.length; at += scanBatch) yield ids.slice(at, at + scanBatch);
  },
});
