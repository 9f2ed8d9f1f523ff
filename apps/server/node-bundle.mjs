import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../../', import.meta.url);

/** @type {{ dependencies: Record<string, string> }} */
const manifest = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

/** @type {{ compilerOptions: { paths: Record<string, [string]> } }} */
const base = JSON.parse(readFileSync(new URL('tsconfig.base.json', root), 'utf8'));

// Vite's `tsconfigPaths` passes over files that no tsconfig includes, and checks use `testing` folders.
const alias = Object.entries(base.compilerOptions.paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(file, root)),
}));

/**
 * Bundles everything but the package's `dependencies`, which are native or load files of their own.
 * @param {string[]} entries
 * @param {string} outDir
 * @returns {import('vite').UserConfig}
 */
export const nodeBundle = (entries, outDir) => ({
  root: fileURLToPath(root),
  publicDir: false,
  resolve: { alias },
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    outDir,
    emptyOutDir: true,
    reportCompressedSize: false,
    rolldownOptions: {
      input: entries,
      // A thread then loads only the files that it uses, and not all that a lib's index.ts names.
      treeshake: {
        moduleSideEffects: (id) =>
          /[\\/]libs[\\/]/.test(id) && !id.includes('node_modules') ? false : undefined,
      },
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
    },
  },
});
