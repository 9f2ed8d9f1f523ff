import { randomBytes } from 'node:crypto';
import { mkdir, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../http/refusal';

const storedName = /^[0-9a-f]{32}\.[a-z0-9]{1,8}$/;

/** Uploads and exports, under names that nobody can guess. */
export function createFiles(dataDir: string) {
  const folder = join(dataDir, 'files');

  function path(name: string) {
    if (!storedName.test(name)) throw new Refusal('notFound', '文件不存在');
    return join(folder, name);
  }

  /** A new name, for a caller that writes the file itself. */
  async function reserve(extension: string) {
    await mkdir(folder, { recursive: true });
    return `${randomBytes(16).toString('hex')}.${extension}`;
  }

  return {
    path,
    reserve,
    async put(content: Uint8Array, extension: string) {
      const name = await reserve(extension);
      const file = await open(path(name), 'wx');
      try {
        await file.writeFile(content);
        await file.sync();
      } finally {
        await file.close();
      }
      return name;
    },
    remove: (name: string) => rm(path(name), { force: true }),
  };
}
