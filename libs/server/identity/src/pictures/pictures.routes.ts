import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { getPicture, uploadAvatar, uploadLogo } from '@tw/contract';
import { codeOf, RawReply, Refusal, route } from '@tw/server-platform';
import type { Parts } from '../parts';
import { assertMainAccount } from '../sub-accounts/seats';
import { extensionOf, mediaTypes } from './picture-format';
import { withoutMetadata } from './picture-metadata';
import { picturePath } from './picture-path';

export function pictureRoutes({ platform, users, companies, attempts }: Parts) {
  const missing = () => new Refusal('notFound', '图片不存在');

  /** `swap` records the new file and gives the one that it replaces. */
  async function replace(
    userId: number,
    bytes: Buffer,
    swap: (file: string) => Promise<string | null>,
  ) {
    await attempts.spend('uploadByUser', userId);
    const extension = extensionOf(bytes);
    const file = await platform.files.put(withoutMetadata(bytes, extension), extension);
    await platform.exclusively(`pictures.${userId}`, async () =>
      platform.discardFile(await swap(file)),
    );
    return { path: picturePath(file) };
  }

  return [
    route(uploadAvatar, ({ viewer: { userId }, bytes }) =>
      replace(userId, bytes, async (avatarFile) => {
        const before = await users.get(userId);
        await users.update(userId, { avatarFile });
        return before.avatarFile;
      }),
    ),

    route(uploadLogo, ({ viewer, bytes }) => {
      assertMainAccount(viewer);
      return replace(viewer.userId, bytes, async (logoFile) => {
        const before = await companies.logoFileOf(viewer.accountId);
        await companies.save(viewer.accountId, { logoFile });
        return before;
      });
    }),

    route(getPicture, async ({ input: { file } }) => {
      // Exports lie in the same folder, and are not for the public.
      const extension = extname(file).slice(1);
      const mediaType = mediaTypes.get(extension);
      if (!mediaType) throw missing();
      const bytes = await readFile(platform.files.path(file)).catch((error: unknown) => {
        throw codeOf(error) === 'ENOENT' ? missing() : error;
      });
      // A store or a backup may hold pictures that were kept as they came.
      return new RawReply(withoutMetadata(bytes, extension), {
        'content-type': mediaType,
        'x-content-type-options': 'nosniff',
        'cache-control': 'private, max-age=31536000, immutable',
      });
    }),
  ];
}
