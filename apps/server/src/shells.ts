import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { brandDefaults, type BrandDefaults } from '@tw/contract';
import { messageOf, OperatorError, type Environment } from '@tw/server-platform';

export interface Shell {
  folder: string;
  brand: BrandDefaults;
}

export async function shellIn(folder: string): Promise<Shell> {
  const file = join(folder, 'brand.json');
  try {
    return { folder, brand: brandDefaults.parse(JSON.parse(await readFile(file, 'utf8'))) };
  } catch (error) {
    throw new OperatorError(`${file} describes no brand: ${messageOf(error)}`);
  }
}

/** The server knows no brand: it serves each built shell that lies beside it, or in SHELLS_DIR. */
export async function findShells(env: Environment): Promise<Shell[]> {
  const parent = resolve(env['SHELLS_DIR'] || dirname(import.meta.dirname));
  const names = await readdir(parent).catch(() => []);
  const folders = names
    .map((name) => join(parent, name))
    .filter((folder) => existsSync(join(folder, 'brand.json')));
  if (folders.length === 0)
    throw new OperatorError(`There is no built shell in ${parent}: run \`npm run build\`.`);

  const shells = await Promise.all(folders.map(shellIn));
  return shells.sort((a, b) => a.brand.portOffset - b.brand.portOffset);
}
