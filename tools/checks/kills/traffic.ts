// The server and an import are killed together, during imports, payments and pushes.
import { setTimeout as sleep } from 'node:timers/promises';
import { setScene } from '../faults/scene';
import { damagedFiles, judge, lostPayments } from '../faults/verdict';
import { createWorkload } from '../faults/workload';
import { endLeases } from './killing';

export async function killTraffic(moments: number[]) {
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
    await endLeases(scene.site);
    await scene.skipWaits();
  }

  const server = await scene.site.serve();
  console.log(
    `traffic: ${moments.length} kills, each within ${(spanMs / 1000).toFixed(1)} s of a start.`,
  );
  await judge(scene, workload, faults);
  await server.stop();
}
