/* eslint-disable @typescript-eslint/no-require-imports -- Nx loads a generator with `require` */
const { join } = require('node:path');
const { formatFiles, generateFiles, names, updateJson } = require('@nx/devkit');

/**
 * @param {import('@nx/devkit').Tree} tree
 * @param {{ name: string; title: string }} options
 */
module.exports = async function feature(tree, { name, title }) {
  const folder = `libs/${name}`;
  if (tree.exists(folder)) throw new Error(`${folder} exists already.`);
  generateFiles(tree, join(__dirname, 'files'), folder, { ...names(name), title });
  updateJson(tree, 'tsconfig.base.json', (config) => {
    config.compilerOptions.paths[`@tw/${name}`] = [`./${folder}/src/index.ts`];
    return config;
  });
  await formatFiles(tree);
};
