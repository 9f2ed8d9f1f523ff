import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { OperatorError } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { shellIn, type Shell } from './shells';

/** How long a page may stay open on a build after the next one has replaced it. */
const oldAssetsKeptMs = 30 * dayMs;

/** A request sees the old file or the new one, and never half of one. */
async function replace(source: string, folder: string) {
  const draft = join(folder, `.${randomUUID()}`);
  await copyFile(source, draft);
  await rename(draft, join(folder, basename(source)));
}

const assetsOf = (folder: string) => readdir(join(folder, 'assets'));

async function checkedBuild(folder: string) {
  for (const part of ['brand.json', 'index.html', 'favicon.svg', 'assets'])
    if (!existsSync(join(folder, part)))
      throw new OperatorError(`${folder} is not a built shell: it has no ${part}.`);
  const page = await readFile(join(folder, 'index.html'), 'utf8');
  for (const [asset] of page.matchAll(/assets\/[\w.-]+/g))
    if (!existsSync(join(folder, asset)))
      throw new OperatorError(`The shell in ${folder} is incomplete: it has no ${asset}.`);
  return shellIn(folder);
}

/** Gives each asset that has just left the build a time of leaving, and removes those long gone. */
async function retire(folder: string, leaving: string[], current: string[]) {
  const now = new Date();
  for (const asset of await assetsOf(folder)) {
    const path = join(folder, 'assets', asset);
    if (current.includes(asset)) continue;
    if (leaving.includes(asset)) await utimes(path, now, now);
    else if (now.getTime() - (await stat(path)).mtimeMs > oldAssetsKeptMs) await rm(path);
  }
}

/** The assets of the installed build: all of them, until an install has listed its own. */
async function currentAssetsOf(folder: string) {
  const list = await readFile(join(folder, 'assets.txt'), 'utf8').catch(() => null);
  return list?.split('\n') ?? assetsOf(folder);
}

/** Puts a new build of one shell in the place of the served one, while servers run. */
export async function installShell(buildFolder: string, shells: Shell[]) {
  const { brand } = await checkedBuild(buildFolder);
  const served = shells.find((shell) => shell.brand.id === brand.id);
  if (!served) throw new OperatorError(`This server has no shell of the brand ${brand.id}.`);

  const leaving = await currentAssetsOf(served.folder);
  const assets = await assetsOf(buildFolder);
  for (const asset of assets)
    await replace(join(buildFolder, 'assets', asset), join(served.folder, 'assets'));
  // The page comes last, when all that it names is there.
  for (const file of ['brand.json', 'favicon.svg', 'index.html'])
    await replace(join(buildFolder, file), served.folder);
  await writeFile(join(served.folder, 'assets.txt'), assets.join('\n'));
  await retire(served.folder, leaving, assets);
  return { brand: brand.id, folder: served.folder };
}
