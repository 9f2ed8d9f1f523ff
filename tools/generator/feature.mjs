import { join } from 'node:path';
import { formatFiles, generateFiles, names, updateJson } from '@nx/devkit';
import { libraryGenerator } from '@nx/react';

const sitemap = 'libs/contract/core/src/pages/sitemap.ts';

/**
 * A React library that holds one `Feature`, with a page and its test.
 * @param {import('@nx/devkit').Tree} tree
 * @param {{ name: string; title: string }} options
 */
export default async function feature(tree, { name, title }) {
  const directory = `libs/${name}`;
  const settings = `${tree.read('nx.json')}`;
  await libraryGenerator(tree, {
    name,
    directory,
    importPath: `@tw/${name}`,
    tags: 'browser:feature',
    style: 'none',
    linter: 'none',
    bundler: 'none',
    unitTestRunner: 'none',
    component: false,
    skipPackageJson: true,
    skipFormat: true,
  });
  tree.write('nx.json', settings);
  // All libs share one compiler setting, and Babel is not used.
  for (const file of ['tsconfig.lib.json', '.babelrc']) tree.delete(`${directory}/${file}`);
  updateJson(tree, `${directory}/project.json`, (project) => ({
    name,
    projectType: project.projectType,
    tags: project.tags,
    targets: { typecheck: {} },
  }));
  generateFiles(tree, join(import.meta.dirname, 'files'), directory, { ...names(name), title });

  const { propertyName } = names(name);
  const row = `${propertyName}: page('/${propertyName}/index', ${JSON.stringify(title)}),`;
  tree.write(
    sitemap,
    `${tree.read(sitemap)}`.replace(/^};$/m, (end) => `${row}\n${end}`),
  );
  await formatFiles(tree);
}
