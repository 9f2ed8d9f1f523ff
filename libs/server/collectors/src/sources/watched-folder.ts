import { mkdir, readdir, rename, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileInput, importKinds, importProblem, limits, type ReadOptions } from '@tw/server-intake';
import { codeOf, messageOf } from '@tw/server-platform';
import { findProvince } from '@tw/vocabulary';
import { z } from 'zod';
import type { SourceProblem } from '../problems';
import { listDefaults } from '../readers/list-defaults';
import { SettingsFault } from '../readers/settings-fault';
import { finished, rejectionIn } from './run-outcome';
import { type Run, schedule, type SourceKind } from './source-kind';

const schema = z.strictObject({
  type: z.literal('folder'),
  path: z.string().min(1).max(1000),
  as: z.enum(importKinds).optional(),
  province: listDefaults.province,
  ...schedule(1, 168),
});

type FolderSettings = z.output<typeof schema>;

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

async function settledFiles(folder: string, wait: (ms: number) => Promise<void>) {
  const before = await snapshot(folder);
  if (before.size === 0) return [];
  await wait(settleMs);
  const settled = [...(await snapshot(folder))].filter(
    ([name, { mark }]) => before.get(name)?.mark === mark,
  );
  return settled.map(([name, file]) => ({ name, ...file }));
}

const folderOptions = ({ as, province }: FolderSettings): ReadOptions => ({
  as,
  province: findProvince(province ?? '') ?? undefined,
});

/** Imports each settled file, then moves it with its report to `imported`, or to `rejected` if any row was. */
async function collect(settings: FolderSettings, { now, wait, signal, importer, count }: Run) {
  const startedAt = now();
  const faults: SourceProblem[] = [];
  for (const { name, size, mark } of await settledFiles(settings.path, wait)) {
    const path = join(settings.path, name);
    const tooLarge = {
      row: 0,
      problem: importProblem('uploadTooLarge'),
    };
    const input =
      size > limits.uploadBytes
        ? { name, entries: () => [tooLarge] }
        : { ...fileInput(path), name };
    const report = count(
      await importer([input], { ...folderOptions(settings), origin: 'folder', signal }),
    );
    // A slow sender went on writing: the next run reads the whole file, and known rows change nothing.
    const after = await stat(path);
    if (`${after.size} ${after.mtimeMs}` !== mark) continue;

    const rejection = rejectionIn(name, report);
    if (rejection) faults.push(rejection);
    const shelf = join(
      settings.path,
      rejection ? 'rejected' : 'imported',
      new Date(startedAt).toISOString().replace(/[:.]/g, '-'),
    );
    await mkdir(shelf, { recursive: true });
    await writeFile(join(shelf, `${name}.report.json`), JSON.stringify(report, null, 2));
    await rename(path, join(shelf, name));
  }
  return finished(faults);
}

export const watchedFolder: SourceKind<FolderSettings> & { schema: typeof schema } = {
  schema,
  group: 'folders',
  place: ({ path }) => path,
  host: () => null,

  async prepare(settings) {
    const path = resolve(settings.path);
    await mkdir(path, { recursive: true }).catch((error: unknown) => {
      const en = `the folder cannot be made: ${messageOf(error)}`;
      throw new SettingsFault([{ at: path, en, zh: '文件夹无法创建' }]);
    });
    return { ...settings, path };
  },

  async sample(settings, { wait }) {
    const listed = (await settledFiles(settings.path, wait)).map(({ name }) => name);
    const inputs = listed.map((name) => fileInput(join(settings.path, name)));
    return { listed, inputs, options: folderOptions(settings) };
  },

  collect,
};
