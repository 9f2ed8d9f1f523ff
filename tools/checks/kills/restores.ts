// `restore` is killed. It has to leave an empty store that can be restored into, or a whole one.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Installation } from '@tw/installation';
import { inStore } from '../faults/in-store';
import { newSite, type Archive } from './archive';
import { kill } from './killing';

async function timeOf(site: Installation, ...command: string[]) {
  const began = performance.now();
  await site.json(...command);
  return performance.now() - began;
}

/** A dry run and a whole one set the span of the moments, so that they fit any machine. */
async function prepare({ site }: Archive) {
  const file = join(site.folder, 'archive.backup');
  await site.json('backup', file);
  const trial = await newSite();
  const fromMs = await timeOf(trial, 'restore', file, '--dry-run');
  return { file, fromMs, toMs: await timeOf(trial, 'restore', file) };
}

let prepared: Awaited<ReturnType<typeof prepare>> | undefined;

const hasRecords = (site: Installation) =>
  inStore(site, async ({ db }) =>
    (await db.introspection.getTables()).some(({ name }) => name === 'notice_records'),
  );

export async function killRestores(archive: Archive, moments: number[]) {
  const { file, fromMs, toMs } = (prepared ??= await prepare(archive));
  const site = await newSite();
  const count = { kills: 0, midway: 0 };
  for (const moment of moments) {
    const victim = site.launch(['restore', file]);
    await Promise.race([victim.ended, sleep(fromMs + moment * (toMs - fromMs))]);
    if (await kill(site, victim)) count.kills++;
    if (!(await hasRecords(site))) continue;
    if (victim.output.stdout === '') count.midway++;
    break;
  }

  if (!(await hasRecords(site))) await site.json('restore', file);
  await site.serve();
  await archive.becomesWhole(site);
  await site.remove();
  return count;
}
