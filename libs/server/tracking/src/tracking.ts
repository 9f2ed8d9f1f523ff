import { addBuyPoint, saveKeywordBuyPoint, saveReportBuyPoint } from '@tw/contract';
import { accountClosed } from '@tw/server-identity';
import { every, on, route, type Platform, type Principal } from '@tw/server-platform';
import { dayMs, hourMs } from '@tw/vocabulary';
import { createBuyPointsRepository, type BuyPoint } from './buy-points.repository';
import { trackingMigrations } from './tracking.migrations';

const keptMs = 400 * dayMs;
const perMember = { max: 2000, windowMs: hourMs };

export function createTracking({ platform }: { platform: Platform }) {
  const { clock, limits } = platform;
  const repository = createBuyPointsRepository(platform.tables());

  async function record(
    { userId, brand, staffRoles }: Principal,
    event: Pick<BuyPoint, 'kind' | 'recordCode' | 'name' | 'detail'>,
  ) {
    // What staff click says nothing about members.
    if (staffRoles.length > 0) return;
    await limits.spend(`buy-point:${userId}`, perMember);
    await repository.add({ ...event, userId, brand, createdAt: clock.now() });
  }

  const routes = [
    route(addBuyPoint, ({ viewer, input: { content } }) =>
      record(viewer, {
        kind: content.beanFlag === 18 ? 'button' : 'entrance',
        recordCode: content.recordCode,
        name: content.buttonName,
        detail: content.entranceType,
      }),
    ),
    route(saveKeywordBuyPoint, ({ viewer, input }) =>
      record(viewer, {
        kind: 'keywords',
        name: input.monitorType,
        detail: JSON.stringify(input.keywords),
      }),
    ),
    route(saveReportBuyPoint, ({ viewer, input }) =>
      record(viewer, {
        kind: 'report',
        recordCode: input.recordCode,
        name: input.buttonName,
        detail: input.entranceType,
      }),
    ),
  ];

  return {
    migrations: trackingMigrations,
    routes,
    jobs: [
      on(accountClosed, 'portal.erase', ({ userId }) => repository.erase(userId)),
      every(dayMs, 'portal.remove-old-buy-points', () =>
        repository.removeBefore(clock.now() - keptMs),
      ),
    ],
    personalData: repository.of,
    visits: repository.visits,
  };
}

export type Tracking = ReturnType<typeof createTracking>;
