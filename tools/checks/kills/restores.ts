// `restore` is killed. It has to leave an empty store that can be restored into, or a whole one.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Installation } from '@tw/installation';
import { inStore } from '../faults/in-store';
import { newSite, type Archive } from './archive';
import { kill } from './killing';

/** Less than indexing the archive takes. */
const indexingMs = 200;

/** Runs a restore until it says that the records are in place, or for at most so long. */
async function restoreFor(site: Installation, file: string, mostMs = Infinity) {
  const began = performance.now();
  const running = site.launch(['restore', file]);
  const isLoading = () => running.isRunning() && !running.output.stderr.includes('are in place');
  while (isLoading() && performance.now() - began < mostMs) await sleep(10);
  return { running, tookMs: performance.now() - began };
}

const hasRecords = (site: Installation) =>
  inStore(site, async ({ db }) =>
    (await db.introspection.getTables()).some(({ name }) => name === 'notice_records'),
  );

/** How long the latest restore took to load its records, so that the moments fit any machine. */
let loadingMs = Infinity;

/** The last kill comes while the index is built, and the others in the second half of the loading. */
export async function killRestores(archive: Archive, moments: number[]) {
  const file = join(archive.site.folder, 'archive.backup');
  if (loadingMs === Infinity) await archive.site.json('backup', file);
  const site = await newSite();
  const count = { kills: 0, midway: 0 };
  for (const [at, moment] of moments.entries()) {
    const mostMs = at === moments.length - 1 ? Infinity : (loadingMs * (1 + moment)) / 2;
    const { running, tookMs } = await restoreFor(site, file, mostMs);
    if (tookMs < mostMs) {
      loadingMs = tookMs;
      await sleep(moment * indexingMs);
    }
    if (await kill(site, running)) count.kills++;
    if (!(await hasRecords(site))) continue;
    if (running.output.stdout === '') count.midway++;
    break;
  }

  assert.ok(await hasRecords(site));
  await site.serve();
  await archive.becomesWhole(site);
  await site.remove();
  return count;
}
