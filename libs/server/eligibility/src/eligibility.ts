import { getNoticeFit, listOpenings } from '@tw/contract-bid-desk';
import { route } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { noticeFitOf } from './notice-fit';
import { createPastYear } from './past-year';

export function createEligibility(dependencies: UpToSearch) {
  const { platform, notices } = dependencies;
  const pastYear = createPastYear(dependencies);
  return {
    routes: [
      route(getNoticeFit, ({ viewer, input }) =>
        noticeFitOf(notices, viewer, input.id, platform.clock.now()),
      ),
      route(listOpenings, ({ viewer, input }) => pastYear(viewer, input)),
    ],
  };
}
