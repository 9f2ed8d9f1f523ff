import type { Installation } from '@tw/installation';
import { openPlatform, type Platform } from '@tw/server-platform';
import type { Kysely } from 'kysely';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a check reads any lib's tables
export type Db = Kysely<any>;
export type Store = Omit<Platform, 'db'> & { db: Db };

/** Opens the store only for a moment: a connection that stayed open would spare it its recovery. */
export async function inStore<Result>(
  { env }: Installation,
  work: (store: Store) => Promise<Result>,
) {
  const platform = await openPlatform({ env, brands: [] });
  return work({ ...platform, db: platform.tables() }).finally(platform.close);
}
