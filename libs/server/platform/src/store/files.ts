import { randomBytes } from 'node:crypto';
import { mkdir, open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../http/refusal';

export const storedName = /^[0-9a-f]{32}\.[a-z0-9]{1,8}$/;

/** Uploads and exports, under names that nobody can guess. */
export function createFiles(dataDir: string) {
  const folder = join(dataDir, 'files');

  function path(name: string) {
    if (!storedName.test(name)) throw new Refusal('notFound', '文件不存在');
    return join(folder, name);
  }

  const makeFolder = () => mkdir(folder, { recursive: true });

  /** A new name, for a caller that writes the file itself. */
  async function reserve(extension: string) {
    await makeFolder();
    return `${randomBytes(16).toString('hex')}.${extension}`;
  }

  return {
    path,
    makeFolder,
    reserve,
    /** Leaves out files that are still being written. */
    async list() {
      await makeFolder();
      return (await readdir(folder)).filter((name) => storedName.test(name)).sort();
    },
    async put(content: Uint8Array, extension: string) {
      const name = await reserve(extension);
      const file = await open(path(name), 'wx');
      try {
        await file.writeFile(content);
        await file.sync();
      } catch (error) {
        await rm(path(name));
        throw error;
      } finally {
        await file.close();
      }
      return name;
    },
    remove: (name: string) => rm(path(name), { force: true }),
  };
}

export type Files = ReturnType<typeof createFiles>;
