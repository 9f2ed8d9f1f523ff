import { mkdir, readdir, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProvince } from '@tw/contract';
import { type ImportReport, fileInput, type ImportInput, type ReadOptions, inMegabytes, limits } from '@tw/server-intake';
import { codeOf } from '@tw/server-platform';
import { finished } from './run-outcome';
import type { FolderSettings } from './source-settings';

const settleMs = 2000;

/** Hidden files, Office's locks, and the names that browsers and file transfers use until they finish. */
const unfinished =
  /^[.~]|\.(part|filepart|partial|tmp|crdownload|download)$|^(thumbs\.db|desktop\.ini)$/i;

/** Each file's size and time of change, by name. */
async function snapshot(folder: string) {
  const files = new Map<string, { size: number; mark: string }>();
  for (const name of (await readdir(folder)).filter((each) => !unfinished.test(each)).sort()) {
    const found = await stat(join(folder, name)).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
    });
    if (found?.isFile())
      files.set(name, { size: found.size, mark: `${found.size} ${found.mtimeMs}` });
  }
  return files;
}

export async function settledFiles(folder: string, wait: (ms: number) => Promise<void>) {
  const before = await snapshot(folder);
  if (before.size === 0) return [];
  await wait(settleMs);
  const settled = [...(await snapshot(folder))].filter(
    ([name, { mark }]) => before.get(name)?.mark === mark,
  );
  return settled.map(([name, file]) => ({ name, ...file }));
}

export const folderOptions = ({ as, province }: FolderSettings): ReadOptions => ({
  as,
  province: findProvince(province ?? '') ?? undefined,
});

interface Needs {
  settings: FolderSettings;
  now: number;
  wait(ms: number): Promise<void>;
  importFile(input: ImportInput, options: ReadOptions): Promise<ImportReport>;
}

/** Imports each settled file, then moves it with its report to `imported`, or to `rejected` if any row was. */
export async function collectFolder({ settings, now, wait, importFile }: Needs) {
  const faults: string[] = [];
  for (const { name, size, mark } of await settledFiles(settings.path, wait)) {
    const path = join(settings.path, name);
    const tooLarge = {
      row: 0,
      problem: `the file is over the limit of ${inMegabytes(limits.uploadBytes)} for an upload`,
    };
    const input =
      size > limits.uploadBytes
        ? { name, entries: () => [tooLarge] }
        : { ...fileInput(path), name };
    const report = await importFile(input, folderOptions(settings));
    // A slow sender went on writing: the next run reads the whole file, and known rows change nothing.
    const after = await stat(path);
    if (`${after.size} ${after.mtimeMs}` !== mark) continue;

    const [rejection] = report.rejected;
    if (rejection)
      faults.push(
        `${name} has ${report.rejected.length} rejected, first row ${rejection.row}: ${rejection.reason}`,
      );
    const shelf = join(
      settings.path,
      rejection ? 'rejected' : 'imported',
      new Date(now).toISOString().replace(/[:.]/g, '-'),
    );
    await mkdir(shelf, { recursive: true });
    await writeFile(join(shelf, `${name}.report.json`), JSON.stringify(report, null, 2));
    await rename(path, join(shelf, name));
  }
  return finished(faults);
}
