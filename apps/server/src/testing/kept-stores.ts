// The data folders that tools/release/keep-store.ts made, one for each released version.
import { readdirSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '@tw/server-platform/testing';
import { unzipSync } from 'fflate';
import { install } from '.';

const fixtures = join(__dirname, 'fixtures');

/** Oldest first. */
export const keptStores = readdirSync(fixtures).sort(
  new Intl.Collator('en', { numeric: true }).compare,
);

/** An installation on a kept store, which is on SQLite whatever the run tests. */
export async function installKept(name: string) {
  const DATA_DIR = await temporaryFolder();
  for (const [path, bytes] of Object.entries(unzipSync(await readFile(join(fixtures, name))))) {
    await mkdir(dirname(join(DATA_DIR, path)), { recursive: true });
    await writeFile(join(DATA_DIR, path), bytes);
  }
  return install({ DATA_DIR, DATABASE_URL: '' });
}

/** The newest kept store, restored into the database that the run tests. */
export async function installFilled(settings?: Record<string, string>) {
  const [kept, site] = [await installKept(keptStores.at(-1)!), await install(settings)];
  const { file } = await kept.json('backup', 'kept.backup');
  await site.json('restore', file);
  return site;
}
