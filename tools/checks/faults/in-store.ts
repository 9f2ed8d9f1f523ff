import type { Installation } from '@tw/installation';
import { openPlatform, type Platform } from '@tw/server-platform';

/** Opens the store only for a moment: a connection that stayed open would spare it its recovery. */
export async function inStore<Result>(
  { env }: Installation,
  work: (platform: Platform) => Promise<Result>,
) {
  const platform = await openPlatform({ env, brands: [] });
  return work(platform).finally(platform.close);
}
