// Kills the server and an import with SIGKILL at random moments of imports, payments and pushes.
// Usage: [KILLS] [SEED]. It runs on PostgreSQL where TEST_DATABASE_URL is set.
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp } from '@tw/server-platform/testing';
import fc from 'fast-check';
import { setScene } from './faults/scene';
import { damagedFiles, judge, lostPayments } from './faults/verdict';
import { createWorkload } from './faults/workload';

const [kills = 50, seed = 1] = process.argv.slice(2).map(Number);
const moments = fc.sample(fc.noBias(fc.nat(1000)), { seed, numRuns: kills }).map((n) => n / 1000);

try {
  const scene = await setScene();
  const workload = createWorkload(scene);
  const faults: string[] = [];

  // One import is left to end, and sets the span of the moments, so that they fit any machine.
  const first = await scene.site.serve();
  const began = performance.now();
  await workload.start().stop();
  const spanMs = 2 * (performance.now() - began);
  await first.stop();

  for (const moment of moments) {
    const server = await scene.site.serve();
    const work = workload.start();
    await sleep(moment * spanMs);
    await Promise.all([server.stop('SIGKILL'), work.kill()]);

    faults.push(...damagedFiles(scene), ...(await lostPayments(scene, workload)));
    // Stands in for the wait until the dead worker's leases run out.
    await scene.inStore(({ db }) => db.updateTable('jobs').set({ leasedUntil: 0 }).execute());
    await scene.skipWaits();
  }

  await scene.site.serve();
  console.log(`${kills} kills, each within ${(spanMs / 1000).toFixed(1)} s of a start.`);
  await judge(scene, workload, faults);
} finally {
  await cleanUp();
}
