import { join } from 'node:path';
import { formatFiles, generateFiles, names, updateJson } from '@nx/devkit';

/**
 * @param {import('@nx/devkit').Tree} tree
 * @param {{ name: string; title: string }} options
 */
export default async function feature(tree, { name, title }) {
  const folder = `libs/${name}`;
  if (tree.exists(folder)) throw new Error(`${folder} exists already.`);
  generateFiles(tree, join(import.meta.dirname, 'files'), folder, { ...names(name), title });
  updateJson(tree, 'tsconfig.base.json', (config) => {
    config.compilerOptions.paths[`@tw/${name}`] = [`./${folder}/src/index.ts`];
    return config;
  });
  await formatFiles(tree);
}
