import react from '@vitejs/plugin-react';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { brandFiles } from './shell-brand.mjs';
import { screenChunks, sizeBudget } from './shell-budget.mjs';

const workspace = resolve(import.meta.dirname, '../..');

/** The Vite configuration of one brand's shell. */
export function shellConfig(brandId: string, port: number) {
  const shell = `${brandId}-shell`;
  return defineConfig(({ command }) => ({
    root: resolve(workspace, 'apps', shell),
    base: '/admin/',
    cacheDir: resolve(workspace, 'node_modules/.vite', shell),
    server: {
      port,
      strictPort: true,
      // All that is not the shell goes to the demo of `nx serve server`, which tells brands by host.
      proxy: { '^/(?!admin/)': { target: 'http://127.0.0.1:4300' } },
    },
    logLevel: command === 'build' ? 'warn' : 'info',
    resolve: { tsconfigPaths: true },
    plugins: [react(), brandFiles(workspace, brandId), sizeBudget()],
    build: {
      outDir: resolve(workspace, 'dist/apps', shell),
      emptyOutDir: true,
      reportCompressedSize: false,
      // The size budget judges what a screen loads, which says more than the size of one chunk.
      chunkSizeWarningLimit: Infinity,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [
              { name: 'entry', tags: ['$initial'] },
              // An icon is about 200 bytes, too little for a request of its own.
              { name: 'icons', test: /icons-material/ },
              // The search page shares the sign-in page's chunk, but has no use for the form library.
              {
                name: 'form',
                test: /react-hook-form|forms.use-form|sign-in.(sign-in-page|password-form)/,
                includeDependenciesRecursively: false,
              },
              ...screenChunks,
            ],
          },
        },
        // Importing a lib's index.ts then costs only the files that are used.
        treeshake: {
          moduleSideEffects: (id) =>
            id.includes('/node_modules/') || !id.includes('/libs/') ? undefined : false,
        },
      },
    },
  }));
}
