import {
  collection,
  id,
  noticeQuery,
  page,
  paging,
  type Collection,
  type Right,
  type UpgradeHint,
} from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { noticeSummary } from '../notices/summary';
import { noticeSort, searchFacetCounts, searchPosition, searchSnapshot } from './terms';

export const searchRequest = noticeQuery.omit({ collection: true }).extend({
  ...paging,
  /** Stands for `qualifications`. */
  qcodes: noticeQuery.shape.qualifications,
  /** Stands for `scope`. */
  dtype: noticeQuery.shape.scope.unwrap().optional(),
  sort: noticeSort.default('date'),
  withFacets: z.boolean().default(true),
  /** One row for each project: its first match in the order. */
  fold: z.boolean().default(false),
  /** Keeps to one project's notices, to open a folded row. */
  projectId: id.optional(),
  snapshot: searchSnapshot.optional(),
  /** The `next` of the page before. `page` is then not read. */
  after: searchPosition.optional(),
});
export type SearchRequest = z.output<typeof searchRequest>;

export const searchResults = page(noticeSummary).extend({
  /** Of a folded list: how many projects match, and how many notices each row stands for, by its id. */
  folded: z
    .object({ projects: z.number().int(), sizes: z.record(z.string(), z.number().int()) })
    .optional(),
  facets: searchFacetCounts,
  /** How many more match than the level shows, and what would show more of them. */
  hidden: z.number().int(),
  upgrade: z.custom<UpgradeHint>().nullable(),
  snapshot: searchSnapshot,
  next: searchPosition.nullable(),
});
export type SearchResults = z.output<typeof searchResults>;

/** What a level needs to search each collection. */
export const searchRights = {
  notice: undefined,
  approval: 'approvalQuery',
  proposed: 'buildQuery',
} as const satisfies Record<Collection, Right | undefined>;

const searchIn = (searched: Collection, path: string, summary: string) =>
  call({
    method: 'POST',
    path,
    summary,
    access: 'member',
    right: searchRights[searched],
    input: searchRequest,
    output: searchResults,
  });

export const searchNotices = searchIn(
  'notice',
  '/workbench/api/document/getDocumentList',
  'Searches tender notices',
);
export const searchApprovals = searchIn(
  'approval',
  '/workbench/api/approval/getApprovalProjectList',
  'Searches project approvals',
);
export const searchProposedProjects = searchIn(
  'proposed',
  '/workbench/api/designed/getDesignedProjectList',
  'Searches proposed projects',
);

export const listSearchSamples = call({
  method: 'GET',
  path: '/workbench/api/search-samples/{collection}',
  summary: 'The size of a collection and a few fixed rows of it, whatever the level',
  access: 'member',
  input: z.object({ collection }),
  output: page(noticeSummary),
});
