import { rmSync } from 'node:fs';
import { readdir, rename, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { hourMs } from '@tw/vocabulary';
import { codeOf } from '../operator-error';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const host = hostname().replace(/\W/g, '');
const unfinishedName = /\.unfinished-(\w*)-(\d+)\.part$/;

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** What `kill -9` or a power cut has left. Another machine may still be writing its own. */
async function sweep(folder: string) {
  for (const name of await readdir(folder)) {
    const [, writer, pid] = unfinishedName.exec(name) ?? [];
    if (!pid) continue;
    const path = join(folder, name);
    const hasDied = writer === host && !isRunning(Number(pid));
    if (hasDied || (await stat(path)).mtimeMs < Date.now() - hourMs) await rm(path);
  }
}

/** Has the file written under another name, so that it appears whole or not at all. */
export async function writeWhole(path: string, write: (unfinished: string) => Promise<void>) {
  const unfinished = `${path}.unfinished-${host}-${process.pid}.part`;
  function abandon(signal: NodeJS.Signals) {
    // A worker hears the signal too, and lets its job end.
    if (process.listenerCount(signal) > 0) return;
    rmSync(unfinished, { force: true });
    process.kill(process.pid, signal);
  }

  await sweep(dirname(path)).catch(() => undefined);
  for (const signal of signals) process.prependOnceListener(signal, abandon);
  try {
    await write(unfinished);
    await rename(unfinished, path);
  } finally {
    for (const signal of signals) process.off(signal, abandon);
    await rm(unfinished, { force: true }).catch(() => undefined);
  }
}
