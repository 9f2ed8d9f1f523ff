// Runs a TypeScript benchmark or check: `npm run -s script -- tools/bench/reader.ts FILE…`
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, root } from './checkout.mjs';

install();
const { build } = await import('vite');
const { nodeBundle } = await import('../../apps/server/node-bundle.mjs');

const [source = ''] = process.argv.splice(2, 1);
const name = basename(source, '.ts');
const outDir = join(root, 'tmp/scripts', name);
await build({ ...nodeBundle([resolve(source)], outDir), configFile: false, logLevel: 'error' });
await import(pathToFileURL(join(outDir, `${name}.mjs`)).href);
