import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Call, InputOf } from '@tw/contract';
import { createApi } from '@tw/server-platform';
import {
  cleanUpLater,
  createTestClient,
  newStore,
  temporaryFolder,
  testBrands,
} from '@tw/server-platform/testing';
import type { StaffRole } from '@tw/vocabulary';
import { openProduct } from '../product';

/** Every lib on an empty store, in the test's own process, with the brands `alpha` and `beta`. */
export async function openInProcess(settings: Record<string, string> = {}) {
  const SHELLS_DIR = await temporaryFolder();
  for (const brand of testBrands) {
    await mkdir(join(SHELLS_DIR, brand.id));
    await writeFile(join(SHELLS_DIR, brand.id, 'brand.json'), JSON.stringify(brand));
  }
  const product = await openProduct({
    env: { ...(await newStore()), SHELLS_DIR, LOG_LEVEL: 'error', ...settings },
  });
  const { platform, gate, identity, membership } = product;
  cleanUpLater(platform.close);
  const api = createApi(platform.routes(), { platform, gate, brandId: 'alpha' });
  const client = createTestClient(() => api);

  /** A signed-in user of `alpha`: staff with these roles, or else a member of the highest level. */
  async function addUser(phone: string, staffRoles?: StaffRole[]) {
    const userId = await identity.createUser({ brand: 'alpha', phone, staffRoles });
    const levelId = (await membership.levels('alpha')).at(-1)?.id ?? 0;
    if (!staffRoles) await membership.grant({ accountId: userId, levelId, days: 30 });
    const token = await identity.issueToken(userId);
    return {
      userId,
      call: <C extends Call>(call: C, input: InputOf<C>) => client.call(call, input, { token }),
      reply: <C extends Call>(call: C, input: InputOf<C>) => client.reply(call, input, { token }),
    };
  }
  return { ...product, addUser };
}
