// What the npm scripts share. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const env = {
  NX_DAEMON: 'false',
  CYPRESS_INSTALL_BINARY: '0',
  PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD: '1',
  ...process.env,
};

/**
 * Runs a Node script, and ends this process if it fails.
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options] `quiet` keeps standard output for a command's result
 */
export function runNode(args, { quiet = false } = {}) {
  const { status } = spawnSync(process.execPath, args, {
    cwd: root,
    env,
    stdio: ['inherit', quiet ? 2 : 'inherit', 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The script behind an installed package's command.
 * @param {string} name
 * @param {string} [command]
 */
export function binOf(name, command = name) {
  const manifest = join(root, 'node_modules', name, 'package.json');
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = createRequire(import.meta.url)(manifest);
  return join(dirname(manifest), typeof bin === 'string' ? bin : (bin[command] ?? ''));
}

/** @param {string[]} files relative to the root */
function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/**
 * @param {string} file where the stamp is kept, relative to the root
 * @param {() => string} current
 */
const stamp = (file, current) => ({
  isFresh: () =>
    existsSync(join(root, file)) && readFileSync(join(root, file), 'utf8') === current(),
  write: () => writeFileSync(join(root, file), current()),
});

/** @param {string} folder */
const sourcesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(tsx?|mts|json|html|svg)$/.test(file) && !file.includes('.spec.'))
    .map((file) => join(folder, file))
    .sort();

// Native modules are built for one version of Node's interface.
export const installStamp = stamp(
  'node_modules/.installed',
  () => `${process.versions.modules} ${fingerprint(['package-lock.json'])}`,
);

const buildStamp = stamp('dist/.built', () =>
  fingerprint(['package-lock.json', ...['apps', 'libs', 'tools/build'].flatMap(sourcesIn)]),
);

export function install() {
  if (installStamp.isFresh()) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm, as in `npm start`.');
  console.error('Installing. The first time, this takes a few minutes.');
  runNode([npm, 'ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], {
    quiet: true,
  });
  installStamp.write();
}

export function build({ force = false } = {}) {
  if (!force && buildStamp.isFresh()) return;
  runNode([binOf('nx'), 'run-many', '--targets=build', '--outputStyle=static'], { quiet: true });
  buildStamp.write();
}

export function installAndBuild() {
  install();
  build();
}
