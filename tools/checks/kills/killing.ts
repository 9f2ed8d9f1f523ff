import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Installation } from '@tw/installation';
import { inStore, type Db } from '../faults/in-store';
import { damagedFiles } from '../faults/verdict';

type Process = ReturnType<Installation['launch']>;

/** A slice of records takes about this long, so a kill may fall anywhere in one. */
const sliceMs = 100;

/** Stands in for the wait until a dead worker's leases run out. */
export const endLeases = (site: Installation) =>
  inStore(site, ({ db }) => db.updateTable('jobs').set({ leasedUntil: 0 }).execute());

/** False where the process had ended by itself. */
export async function kill(site: Installation, victim: Process) {
  const { exitCode, stderr } = await victim.stop('SIGKILL');
  assert.ok(!exitCode, stderr);
  assert.deepEqual(damagedFiles({ site }), []);
  await endLeases(site);
  return exitCode === null;
}

/** Runs a command again and again, and kills it each time that its work has got as far as the next moment. */
export async function killOnTheWay(
  site: Installation,
  command: string[],
  moments: number[],
  left: (db: Db) => Promise<number>,
) {
  const leftNow = () => inStore(site, ({ db }) => left(db));
  const all = await leftNow();
  const count = { kills: 0, midway: 0 };
  for (const moment of moments) {
    const before = await leftNow();
    if (before === 0) break;
    const victim = site.launch(command);
    const mark = Math.min(before - 1, all * (1 - moment));
    await inStore(site, async ({ db }) => {
      while (victim.isRunning() && (await left(db)) > mark) await sleep(20);
    });
    await sleep((moment * 1000) % sliceMs);
    if (!(await kill(site, victim))) break;
    count.kills++;
    if ((await leftNow()) > 0) count.midway++;
  }
  return count;
}
