import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, runnerImport, type Plugin } from 'vite';
import { nodeBundle } from './node-bundle.mjs';

const workspace = resolve(import.meta.dirname, '../..');

const entries = ['main', 'job-thread', 'reader-thread', 'search-thread'].map(
  (name) => `${import.meta.dirname}/src/${name}.ts`,
);

/** The brands' defaults, for a server that has no built shell beside it. */
const brandsFile = (): Plugin => ({
  name: 'brands-file',
  async generateBundle() {
    const folder = resolve(workspace, 'libs/config');
    const brands = [];
    for (const id of readdirSync(folder)) {
      const config = resolve(folder, id, 'src/index.ts');
      const { module, dependencies } = await runnerImport<Record<string, object>>(config);
      for (const file of dependencies) this.addWatchFile(file);
      brands.push(module[`${id}Defaults`]);
    }
    this.emitFile({ type: 'asset', fileName: 'brands.json', source: JSON.stringify(brands) });
  },
});

/** Serves the demo from each new build. */
function restartDemo(main: string): Plugin {
  let demo: ChildProcess | undefined;
  process.once('exit', () => demo?.kill());
  return {
    name: 'restart-demo',
    async renderStart() {
      if (demo?.kill()) await once(demo, 'exit');
    },
    writeBundle() {
      demo = spawn(process.execPath, [main, 'serve', '--demo'], { stdio: 'inherit' });
    },
  };
}

export default defineConfig(({ mode }) => {
  // Nx reads this file in development mode to learn where a build goes, so `watch` is a mode apart.
  const isWatch = mode === 'watch';
  const outDir = resolve(workspace, isWatch ? 'tmp/dev/server' : 'dist/apps/server');
  return {
    ...nodeBundle(entries, outDir),
    logLevel: 'warn',
    plugins: [brandsFile(), isWatch && restartDemo(`${outDir}/main.mjs`)],
  };
});
