import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from './bench';
import { createCorpus } from './corpus';
import { watched } from '../figures';

const largestPart = 50_000;

/** Runs the built `import` on a file, which it then deletes. */
export async function importFile({ installation }: Bench, path: string) {
  const { stdout, ...usage } = await watched(installation.launch(['import', path, '--json']));
  rmSync(path);
  return { added: (JSON.parse(stdout) as { added: number }).added, ...usage };
}

/** Imports the corpus in parts. A part that is cut off is imported again. */
export async function importStage(bench: Bench) {
  const { results, options, save } = bench;
  const { size, files, endsAt, parts } = results;
  const corpus = createCorpus(files, size, endsAt);
  const path = join(options.folder, 'part.jsonl');
  const partSize = Math.min(largestPart, Math.ceil(size / 4));

  for (let done = parts.at(-1)?.upTo ?? 0; done < size; done += partSize) {
    const count = Math.min(partSize, size - done);
    corpus.write(path, done, count);
    const part = { upTo: done + count, ...(await importFile(bench, path)) };
    parts.push(part);
    save();
    console.error(`${part.upTo} notices, ${Math.round(part.added / part.seconds)} a second`);
  }
  const upToId = await bench.withProduct(({ notices }) => notices.newestId());
  results.snapshot = { upToId, at: endsAt };
}

/** Does what the import has left for a worker, such as the data that analysis reads. */
export async function finishJobs({ step, withProduct }: Bench) {
  await withProduct(async ({ platform: { jobs }, insight }) => {
    await step('deriving for analysis', insight.derive);
    await step('the other jobs', async () => {
      const [failure] = await jobs.runDue();
      if (failure) throw failure.error;
    });
  });
}
