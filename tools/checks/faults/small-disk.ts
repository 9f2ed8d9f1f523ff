// A folder whose disk can be filled: a tmpfs where this user may mount one, else a limit on file size.
import { execFileSync, spawnSync } from 'node:child_process';
import { rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freeBytes } from '@tw/server-platform';
import { cleanUpLater, temporaryFolder } from '@tw/server-platform/testing';

export interface SmallDisk {
  kind: string;
  folder: string;
  /** Leaves about so many bytes to the server, and to commands that start later. */
  fill(leftBytes: number, serverPid?: number): Promise<void>;
  free(serverPid?: number): Promise<void>;
}

function tmpfsAt(folder: string): SmallDisk {
  const ballast = join(folder, 'ballast');
  cleanUpLater(async () => execFileSync('umount', [folder]));
  return {
    kind: 'a full tmpfs',
    folder,
    async fill(leftBytes) {
      const bytes = Buffer.alloc(Math.max(0, (await freeBytes(folder)) - leftBytes));
      // The server may take the last of the room first.
      await writeFile(ballast, bytes).catch(() => undefined);
    },
    free: () => rm(ballast),
  };
}

function sizeLimitAt(folder: string): SmallDisk {
  function limit(size: number | 'unlimited', serverPid?: number) {
    for (const pid of [process.pid, serverPid].filter(Boolean))
      execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${size}:`]);
  }
  return {
    kind: 'a limit on file size',
    folder,
    fill: async (leftBytes, serverPid) =>
      limit((await stat(join(folder, 'records.sqlite-wal'))).size + leftBytes + 2 ** 17, serverPid),
    free: async (serverPid) => limit('unlimited', serverPid),
  };
}

export async function smallDisk() {
  const folder = await temporaryFolder();
  const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=128m', 'tmpfs', folder]);
  return mount.status === 0 ? tmpfsAt(folder) : sizeLimitAt(folder);
}
