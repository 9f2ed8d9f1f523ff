import { accountClosed } from '@tw/server-identity';
import { noticeStored } from '@tw/server-notices';
import { on, type ServerModule } from '@tw/server-platform';
import { createAllowances } from './allowances/allowances';
import { createAttachments } from './attachments/attachments';
import { entrustmentRoutes } from './entrustments/entrustments.routes';
import { createRepliesRepository } from './entrustments/replies.repository';
import type { LowerLibs } from './lower-libs';
import { createPeople } from './people';
import { prospectsRoute } from './prospects/prospects';
import { createRequests } from './requests/requests';
import { createRequestsRepository } from './requests/requests.repository';
import { requestRoutes } from './requests/requests.routes';
import { servicesMigrations } from './services.migrations';
import { ownTenderRoutes } from './tenders/own-tenders.routes';
import { createPublisher } from './tenders/publisher';
import { reviewRoutes } from './tenders/review.routes';
import { createTenderDesk } from './tenders/tender-desk';
import { createTendersRepository } from './tenders/tenders.repository';

export function createServices(lower: LowerLibs) {
  const { platform } = lower;
  const people = createPeople(lower);

  const stored = createRequestsRepository(platform.tables());
  const allowances = createAllowances(lower, stored);
  const attachments = createAttachments(platform);
  const requests = createRequests({ platform, stored, allowances, attachments, people });

  const tenders = createTendersRepository(platform.tables(), lower.notices.lookups);
  const replies = createRepliesRepository(platform.tables());
  const publisher = createPublisher(lower, tenders);
  const desk = createTenderDesk({ platform, tenders, replies, publisher, people });

  const module: ServerModule = {
    migrations: servicesMigrations,
    routes: [
      ...allowances.routes,
      ...attachments.routes,
      ...requestRoutes({ platform, stored, requests, people }),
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
  };

  return {
    ...module,
    personalData: async (userId: number) => ({
      serviceRequests: await requests.of(userId),
      publishedTenders: await tenders.of(userId),
      entrustmentReplies: await replies.by(userId),
    }),
  };
}
