// Fills the disk of a SQLite store during imports, payments and pushes, and frees it again. Every other
// time the server is killed while the disk is full; else it has to recover by itself. Linux only.
// Usage: [ROUNDS] [SEED]
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp } from '@tw/server-platform/testing';
import { sumOf } from '@tw/vocabulary';
import fc from 'fast-check';
import { sql } from 'kysely';
import { setScene } from './faults/scene';
import { smallDisk } from './faults/small-disk';
import { damagedFiles, judge, lostPayments } from './faults/verdict';
import { createWorkload } from './faults/workload';

const [rounds = 10, seed = 1] = process.argv.slice(2).map(Number);
const roomLeft = fc.sample(fc.noBias(fc.nat(1_000_000)), { seed, numRuns: rounds });
const patienceMs = 60_000;

try {
  const disk = await smallDisk();
  const scene = await setScene({ DATA_DIR: disk.folder, DATABASE_URL: '' });
  const workload = createWorkload(scene);
  const faults: string[] = [];
  const failedWrites = () => sumOf(workload.failures(), ([, times]) => times);
  let server = await scene.site.serve();
  for (const [round, leftBytes] of roomLeft.entries()) {
    await scene.skipWaits();
    await workload.start().stop();
    // A log that has been written out is used again, and would hide the full disk for a long while.
    await scene.inStore(({ db }) => sql`pragma wal_checkpoint(truncate)`.execute(db));

    const [before, deadline] = [failedWrites(), Date.now() + patienceMs];
    await disk.fill(leftBytes, server.pid);
    const work = workload.start();
    while (failedWrites() < before + 5 && Date.now() < deadline) await sleep(100);
    if (failedWrites() === before) faults.push('the disk did not fill');
    await work.stop();

    if (!server.isRunning()) faults.push(`the server ended: ${server.output.stderr.slice(-500)}`);
    if (round % 2 === 1) await server.stop('SIGKILL');
    await disk.free(server.isRunning() ? server.pid : undefined);
    faults.push(...damagedFiles(scene), ...(await lostPayments(scene, workload)));
    if (!server.isRunning()) server = await scene.site.serve();
  }

  console.log(`${rounds} times ${disk.kind}.`);
  await judge(scene, workload, faults);
} finally {
  await cleanUp();
}
