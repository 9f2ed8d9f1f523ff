// What the npm scripts share. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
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

const stamp = join(root, 'node_modules/.installed');

// Native modules are built for one version of Node's interface.
const wanted = () =>
  `${process.versions.modules} ${hash('sha256', readFileSync(join(root, 'package-lock.json')))}`;

export const installStamp = {
  isFresh: () => existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted(),
  write: () => writeFileSync(stamp, wanted()),
};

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

export const build = () =>
  runNode([binOf('nx'), 'run-many', '--targets=build', '--outputStyle=static'], { quiet: true });

/** @param {string} path */
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} folder */
const allIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
    join(folder, path),
  );

/**
 * Nx is asked only after an edit: it puts even a cached build back in place, which would take the
 * files from under a running server.
 */
export function installAndBuild() {
  install();
  const apps = readdirSync(join(root, 'apps'));
  const builtAt = Math.min(...apps.map((app) => changedAt(`dist/apps/${app}`)));
  const sources = ['package-lock.json', ...['apps', 'libs', 'tools/build'].flatMap(allIn)];
  if (sources.some((path) => changedAt(path) > builtAt)) build();
}
