import {
  acceptProposals,
  guessInterests,
  lookUpCompany,
  proposeSubscriptions,
  suggestCompanies,
} from '@tw/contract-subscriptions';
import { route } from '@tw/server-platform';
import { hourMs } from '@tw/vocabulary';
import { recordUnder } from './company-record';
import { interestsOf } from './interests';
import type { LowerLibs } from './lower-libs';
import { proposalsFor } from './proposals';

/** Enough to find one's own name. Reading up on other firms is what 企业分析 is for. */
const lookUpLimit = { max: 20, windowMs: hourMs };

export function createSetUp(lower: LowerLibs) {
  const { platform, insight, subscriptions } = lower;
  return {
    routes: [
      route(suggestCompanies, ({ viewer, input }) => insight.firms.named(input.name, viewer)),

      route(lookUpCompany, async ({ viewer, input }) => {
        await platform.limits.spend(`set-up:${viewer.userId}`, lookUpLimit, '查找过于频繁');
        return recordUnder(lower, input.name, viewer);
      }),

      route(guessInterests, ({ viewer }) => interestsOf(lower, viewer)),

      route(proposeSubscriptions, ({ viewer, input }) => proposalsFor(lower, viewer, input)),

      route(acceptProposals, ({ viewer, input }) =>
        platform.transaction(async () => {
          const made = [];
          for (const draft of input.drafts) made.push(await subscriptions.subscribe(viewer, draft));
          return made;
        }),
      ),
    ],
  };
}
