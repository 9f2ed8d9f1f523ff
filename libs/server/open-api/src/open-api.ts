import { accountClosed, type Identity } from '@tw/server-identity';
import { every, on } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { lookupRoutes, type LookupSources } from './calls/lookups.routes';
import { createFeed } from './feed/feed';
import { createKeys } from './keys/keys';
import { openApiMigrations } from './open-api.migrations';
import { createUsage } from './usage/usage';

export function createOpenApi(lower: LookupSources & { identity: Identity }) {
  const keys = createKeys(lower);
  const usage = createUsage(lower.platform);
  const feed = createFeed(lower);
  lower.identity.whenKeysEnd(keys.erase);

  return {
    migrations: openApiMigrations,
    routes: [
      ...keys.routes,
      ...usage.routes,
      ...[...lookupRoutes(lower), feed.route].map(usage.metered),
    ],
    jobs: [
      feed.job,
      every(dayMs, 'open-api.remove-old-usage', usage.removeOld),
      on(accountClosed, 'open-api.erase', async ({ userId }) => {
        await keys.erase(userId);
        await usage.erase(userId);
      }),
    ],

    viewerOfKey: keys.viewerOfKey,
    personalData: async (userId: number) => ({
      keys: await keys.of(userId),
      callsByDay: await usage.of(userId),
    }),
  };
}
