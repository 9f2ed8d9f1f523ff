import { accountClosed } from '@tw/server-identity';
import { noticeStored } from '@tw/server-notices';
import { on } from '@tw/server-platform';
import { entrustmentRoutes } from './entrustments/entrustments.routes';
import type { LowerLibs } from './lower-libs';
import { createParts } from './parts';
import { prospectsRoute } from './prospects/prospects';
import { createRequests } from './requests/requests';
import { requestRoutes } from './requests/requests.routes';
import { servicesMigrations } from './services.migrations';
import { ownTenderRoutes } from './tenders/own-tenders.routes';
import { reviewRoutes } from './tenders/review.routes';
import { createTenderDesk } from './tenders/tender-desk';

export function createServices(lower: LowerLibs) {
  const parts = createParts(lower);
  const { platform, stored, allowances, attachments, tenders, replies, publisher } = parts;
  const requests = createRequests(parts);
  const desk = createTenderDesk(parts);

  return {
    migrations: servicesMigrations,
    routes: [
      ...allowances.routes,
      ...attachments.routes,
      ...requestRoutes(parts, requests),
      prospectsRoute(lower),
      ...ownTenderRoutes(desk),
      ...reviewRoutes(desk),
      ...entrustmentRoutes(desk, lower.notices),
    ],
    jobs: [
      ...attachments.jobs,
      ...publisher.jobs,
      on(noticeStored, 'services.follow-notices', async ({ cause }) => {
        if (cause === 'correction' || cause === 'undo') await desk.followNotices();
      }),
      on(accountClosed, 'services.erase', ({ userId }) =>
        platform.transaction(async () => {
          await attachments.erase(userId);
          await stored.erase(userId);
          await desk.erase(userId);
        }),
      ),
    ],

    personalData: async (userId: number) => ({
      serviceRequests: await requests.of(userId),
      publishedTenders: await tenders.of(userId),
      entrustmentReplies: await replies.by(userId),
    }),
  };
}
