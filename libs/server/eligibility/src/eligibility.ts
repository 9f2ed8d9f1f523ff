import { getNoticeFit, listOpenings } from '@tw/contract-bid-desk';
import { route } from '@tw/server-platform';
import { noticeFitOf } from './notice-fit';
import { createPastYear, type FitDependencies } from './past-year';

export function createEligibility(dependencies: FitDependencies) {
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
