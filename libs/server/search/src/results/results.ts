import {
  searchFacets,
  searchRights,
  searchWindow,
  type SearchRequest,
  type SearchResults,
} from '@tw/contract';
import { Refusal, type Viewer } from '@tw/server-platform';
import { noticeQuery, type Collection, type NoticeQuery } from '@tw/vocabulary';
import type { Selection } from '../notice-index/notice-index';
import type { Parts } from '../parts';

const sampleRows = 5;

function queryOf(collection: Collection, request: SearchRequest): NoticeQuery {
  const { qualifications, qcodes, dtype, scope } = request;
  return noticeQuery.parse({
    ...request,
    collection,
    scope: dtype ?? scope,
    qualifications: qcodes.length > 0 ? qcodes : qualifications,
  });
}

function offsetOf({ page, size, after }: SearchRequest): number {
  if (after) return 0;
  if (page * size > searchWindow)
    throw new Refusal('badInput', `最多可翻到第 ${searchWindow} 条，请增加条件缩小范围`);
  return (page - 1) * size;
}

export function createResults({ index, restrict, notices, membership, recent }: Parts) {
  async function hiddenFrom(viewer: Viewer, selection: Selection, shown: number) {
    const unlimited =
      selection.reach &&
      (await index.search({ ...selection, reach: undefined }, { sort: 'date', limit: 0 }));
    const hidden = Math.max(0, (unlimited?.total ?? 0) - shown);
    return {
      hidden,
      upgrade: hidden > 0 ? await membership.upgradeHint(viewer, 'historyDays') : null,
    };
  }

  return {
    async page(
      collection: Collection,
      request: SearchRequest,
      viewer: Viewer,
    ): Promise<SearchResults> {
      const { sort, size, after, snapshot, fold, projectId } = request;
      const query = queryOf(collection, request);
      const offset = offsetOf(request);
      const restricted = await restrict(query, viewer);
      const asked = {
        ...restricted,
        now: snapshot?.at ?? restricted.now,
        upToId: snapshot?.upToId,
        projectId,
      };
      const { total, ids, next, newestId, facets, folded } = await index.search(asked, {
        sort,
        limit: size,
        offset,
        after,
        fold,
        facets: request.withFacets ? searchFacets : [],
      });

      // The hidden count leaves out whatever has arrived since the total was taken.
      const upToId = snapshot?.upToId ?? newestId;
      const [items, hidden] = await Promise.all([
        notices.summaries(ids, viewer, query),
        hiddenFrom(viewer, { ...asked, upToId }, total),
      ]);
      if (offset === 0 && !after && !projectId)
        await recent.remember(viewer.userId, query, restricted.now);
      return { total, items, folded, facets, ...hidden, snapshot: { upToId, at: asked.now }, next };
    },

    /** The largest projects. They take no query and seldom change, so samples cannot stand in for the right. */
    async samples(collection: Collection, viewer: Viewer) {
      const right = searchRights[collection];
      const guest = right
        ? {
            ...viewer,
            provinces: null,
            rights: { ...viewer.rights, historyDays: null, granted: [right] },
          }
        : viewer;
      const selection = await restrict(noticeQuery.parse({ collection }), guest);
      const { total, ids } = await index.search(
        { ...selection, withoutProjects: [] },
        { sort: 'amount', limit: sampleRows },
      );
      return { total, items: await notices.summaries(ids, guest) };
    },
  };
}

export type Results = ReturnType<typeof createResults>;
