import { createHash, randomBytes } from 'node:crypto';
import { createApiKey, listApiKeys, mostApiKeys, revokeApiKey } from '@tw/contract-open-api';
import type { UpToMembership } from '@tw/server-membership';
import { Refusal, route } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import { createKeysRepository } from './keys.repository';

const prefixLength = 10;

const newSecret = () => `twk_${randomBytes(24).toString('hex')}`;

// A secret of 192 random bits cannot be guessed, so a fast hash is enough.
const hashOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

export function createKeys({ platform, identity, membership }: UpToMembership) {
  const { clock } = platform;
  const keys = createKeysRepository(platform.tables());

  /** The key's owner, with the level that they hold at this moment. */
  async function viewerOfKey(secret: string, brand: string) {
    const key = await keys.withHash(hashOf(secret));
    const principal = key && (await identity.principalOf(key.userId));
    if (!key || principal?.brand !== brand)
      throw new Refusal('noSession', 'API 密钥无效、已撤销，或所属账号不可用');
    if (clock.now() - (key.lastUsedAt ?? 0) >= minuteMs) await keys.markUsed(key.id, clock.now());
    return membership.viewerOf(principal);
  }

  const routes = [
    route(listApiKeys, ({ viewer }) => keys.of(viewer.userId)),

    route(createApiKey, ({ viewer: { userId }, input: { name } }) =>
      platform.exclusively(`api-keys:${userId}`, async () => {
        if ((await keys.of(userId)).length >= mostApiKeys)
          throw new Refusal('conflict', `最多保留 ${mostApiKeys} 个密钥，请先撤销不用的`);
        const secret = newSecret();
        const { id } = await keys.insert({
          userId,
          name,
          prefix: secret.slice(0, prefixLength),
          secretHash: hashOf(secret),
          createdAt: clock.now(),
        });
        return { id, secret };
      }),
    ),

    route(revokeApiKey, async ({ viewer, input }) => {
      if (!(await keys.remove(viewer.userId, input.id)))
        throw new Refusal('notFound', '密钥不存在或已撤销');
    }),
  ];

  return { routes, viewerOfKey, of: keys.of, erase: keys.erase };
}
