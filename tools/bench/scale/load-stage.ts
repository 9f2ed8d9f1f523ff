import { builtInExportTemplates, getNotice, searchNotices } from '@tw/contract';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { draftQueryExport, placeExport } from '@tw/contract-exports';
import type { Bench } from './bench';
import { createCorpus } from './corpus';
import { p50, p95, timed, type Table } from '../figures';
import { finishJobs, importFile } from './import-stage';
import { addMembers, type Member } from './members';
import { otherQuery } from './queries';

const meanPauseMs = 3000;
const exportEvery = 10;
const exportedRows = 200;
const importedASecond = 500;

/** Each member searches, reads two results, and exports after every tenth search, until `isOver`. */
async function work(members: Member[], isOver: () => boolean) {
  const times: number[] = [];
  const failures: unknown[] = [];

  async function step<Result>(request: () => Promise<Result>) {
    await sleep(2 * meanPauseMs * Math.random());
    if (isOver()) return undefined;
    const { result, ms } = await timed(() => request().catch((error) => void failures.push(error)));
    times.push(ms);
    return result;
  }

  async function visit(member: Member, serial: number) {
    const query = otherQuery(serial);
    const found = await step(() => member(searchNotices, query));
    for (const { id } of found?.items.slice(0, 2) ?? [])
      await step(() => member(getNotice, { id }));
    if (serial % exportEvery !== 0 || !found?.total) return;
    const draft = await step(() => member(draftQueryExport, query));
    if (!draft) return;
    const rows = Math.min(draft.total, exportedRows);
    const { fields } = builtInExportTemplates.notice;
    await step(() => member(placeExport, { id: draft.id, rows, fields }));
  }

  let serial = 0;
  await Promise.all(
    members.map(async (member) => {
      while (!isOver()) await visit(member, serial++);
    }),
  );
  if (failures.length > 0) console.error(failures[0]);
  return {
    requests: times.length,
    failed: failures.length,
    'p50, ms': p50(times),
    'p95, ms': p95(times),
  };
}

export async function loadStage(bench: Bench) {
  const { options, results, installation } = bench;
  await finishJobs(bench);
  const members = await addMembers(bench, options.members);
  const path = join(options.folder, 'part.jsonl');
  const count = options.seconds * importedASecond;
  createCorpus(results.files, results.size, results.endsAt).write(
    path,
    results.size + results.extra,
    count,
  );
  results.extra += count;
  bench.save();

  const server = await installation.serve();
  const workFor = (seconds: number) => {
    const until = Date.now() + seconds * 1000;
    return work(members, () => Date.now() > until);
  };
  await workFor(options.seconds / 4);
  const table: Table = { [`${members.length} members`]: await workFor(options.seconds) };
  results.load = table;
  bench.save();

  let isImported = false;
  const [busy, { added, seconds }] = await Promise.all([
    work(members, () => isImported),
    importFile(bench, path).finally(() => (isImported = true)),
  ]);
  table['during an import'] = { ...busy, 'imported a second': Math.round(added / seconds) };
  await server.stop();
}
