import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { messageOf, OperatorError, type Environment } from '@tw/server-platform';
import { brandDefaults, type BrandDefaults } from '@tw/vocabulary';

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

/** The built shells that lie beside the server, or in SHELLS_DIR. */
export async function findShells(env: Environment): Promise<Shell[]> {
  const parent = resolve(env['SHELLS_DIR'] || dirname(import.meta.dirname));
  const names = await readdir(parent).catch(() => []);
  const folders = names
    .map((name) => join(parent, name))
    .filter((folder) => existsSync(join(folder, 'brand.json')));
  if (folders.length === 0 && env['SHELLS_DIR'])
    throw new OperatorError(`There is no built shell in SHELLS_DIR (${parent}).`);
  return Promise.all(folders.map(shellIn));
}

async function bundledBrands() {
  const text = await readFile(join(import.meta.dirname, 'brands.json'), 'utf8');
  return brandDefaults.array().parse(JSON.parse(text));
}

/** The brands of these shells. With no shell, those that the server was built with. */
export async function brandsOf(shells: Shell[]) {
  const brands = shells.length > 0 ? shells.map(({ brand }) => brand) : await bundledBrands();
  return brands.sort((a, b) => a.portOffset - b.portOffset);
}
