import {
  listSearchSamples,
  searchApprovals,
  searchNotices,
  searchProposedProjects,
} from '@tw/contract';
import { route } from '@tw/server-platform';
import type { Results } from './results';

export const resultRoutes = (results: Results) => [
  route(searchNotices, ({ input, viewer }) => results.page('notice', input, viewer)),
  route(searchApprovals, ({ input, viewer }) => results.page('approval', input, viewer)),
  route(searchProposedProjects, ({ input, viewer }) => results.page('proposed', input, viewer)),
  route(listSearchSamples, ({ input, viewer }) => results.samples(input.collection, viewer)),
];
