// Drives the built product from outside, as an operator would. The journeys and checks use it too.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Nx runs a target in its project's folder, and the npm scripts run at the root. */
export const builtApps = resolve(process.env.NX_WORKSPACE_ROOT ?? '.', 'dist/apps');

export const brandIds = ['tender', 'statebid'] as const;
export type BrandId = (typeof brandIds)[number];

export const holdPort = (port = 0) =>
  new Promise<Server>((held, failed) => {
    const server = createServer().on('error', failed);
    server.listen(port, '127.0.0.1', () => held(server));
  });

/** Two free ports in a row, below the range that the system hands to outgoing connections. */
export async function freePortPair(): Promise<number> {
  const port = 20_000 + 2 * Math.floor(Math.random() * 6000);
  const held = await Promise.allSettled([holdPort(port), holdPort(port + 1)]);
  await Promise.all(
    held.map((hold) => hold.status === 'fulfilled' && once(hold.value.close(), 'close')),
  );
  return held.every(({ status }) => status === 'fulfilled') ? port : freePortPair();
}

/** An empty store with ports of its own. `remove` stops what it started and deletes it. */
export async function newInstallation(settings: Record<string, string> = {}, apps = builtApps) {
  const main = join(apps, 'server/main.mjs');
  const folder = await mkdtemp(join(tmpdir(), 'tender-workbench-'));
  const port = await freePortPair();
  const env = { DATA_DIR: join(folder, 'data'), PORT: `${port}`, ...settings };
  const origin = (brand: BrandId = 'tender') =>
    `http://127.0.0.1:${Number(env.PORT) + brandIds.indexOf(brand)}`;
  const running = new Map<ChildProcess, Promise<unknown>>();
  // The machine's own settings, such as a real DATABASE_URL or SMTP server, must not reach a test.
  const { PATH, SystemRoot, TMPDIR, TEMP } = process.env;

  function launch(args: string[], extra: Record<string, string> = {}) {
    const child = spawn(process.execPath, [main, ...args], {
      cwd: folder,
      env: { PATH, SystemRoot, TMPDIR, TEMP, ...env, ...extra },
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    const ended = once(child, 'close').then(([exitCode]) => {
      running.delete(child);
      return { exitCode: exitCode as number | null, ...output };
    });
    running.set(child, ended);
    const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
      child.kill(signal);
      return ended;
    };
    return { pid: child.pid, output, ended, stop, isRunning: () => running.has(child) };
  }

  const run = (args: string[], extra?: Record<string, string>) => launch(args, extra).ended;

  /** The result of a command that must succeed. */
  async function json(...args: string[]) {
    const { exitCode, stdout, stderr } = await run([...args, '--json']);
    if (exitCode !== 0)
      throw new Error(`${args.join(' ')} exited with ${exitCode}: ${stderr}${stdout}`);
    return JSON.parse(stdout);
  }

  async function file(name: string, content: string | Uint8Array) {
    await writeFile(join(folder, name), content);
    return join(folder, name);
  }

  let files = 0;
  const jsonLines = (rows: object[]) =>
    file(`rows-${++files}.jsonl`, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));

  /** Starts a command that listens, and waits until it is ready. */
  async function start(args: string[], extra: Record<string, string> = {}) {
    const server = launch(args, extra);
    const health = `http://127.0.0.1:${extra.PORT ?? env.PORT}/healthz`;
    while (!(await fetch(health).catch(() => null))?.ok) {
      if (!server.isRunning()) throw new Error(`The server ended: ${server.output.stderr}`);
      await sleep(100);
    }
    return server;
  }

  /** Starts a `worker`, and waits until it takes jobs. */
  async function startWorker(extra?: Record<string, string>) {
    const worker = launch(['worker'], extra);
    while (!worker.output.stdout) {
      if (!worker.isRunning()) throw new Error(`The worker ended: ${worker.output.stderr}`);
      await sleep(50);
    }
    return worker;
  }

  return {
    env,
    folder,
    origin,
    launch,
    run,
    json,
    file,
    jsonLines,
    start,
    serve: (...args: string[]) => start(['serve', ...args]),
    startWorker,
    /** Takes the options of `user add`. The result serves as the caller of an HTTP client. */
    addUser: (phone: string, ...options: string[]): Promise<{ userId: number; token: string }> =>
      json('user', 'add', phone, '--brand', 'tender', '--token', ...options),
    signIn: (phone: string, brand: BrandId = 'tender'): Promise<{ token: string }> =>
      json('user', 'token', phone, '--brand', brand),
    importRows: async (rows: object[], ...options: string[]) =>
      json('import', await jsonLines(rows), ...options),
    async remove() {
      for (const child of running.keys()) child.kill('SIGKILL');
      await Promise.all(running.values());
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

export type Installation = Awaited<ReturnType<typeof newInstallation>>;
