import { stat } from 'node:fs/promises';
import { fileInput, type ImportReport, type ReadOptions } from '@tw/server-intake';
import { openThreadedIndex } from '@tw/server-search';
import type { Command } from 'commander';
import { Piscina } from 'piscina';
import { printResult, remark } from '../cli/output';
import { withProduct } from '../cli/with-product';
import { lowerPriority } from '../priority';
import { tuneSqlite } from '../tune-sqlite';
import { describeNotes, withReadingOptions } from './reading-options';

const progressMs = 2000;
const manyRows = 500;
const worthAThreadBytes = 5_000_000;

type Counts = Pick<ImportReport, 'read' | 'added' | 'updated' | 'unchanged' | 'rejected'>;

export const describeCounts = ({ read, added, updated, unchanged, rejected }: Counts) =>
  `${read} read: ${added} added, ${updated} updated, ${unchanged} unchanged, ${rejected.length} rejected`;

/** Says how far the work is: once it proves long, and then every few seconds. */
export function progressRemarks() {
  const startedAt = Date.now();
  let lastAt = 0;
  return (counts: Counts) => {
    const isLong = counts.read >= manyRows || Date.now() - startedAt >= progressMs;
    if (!isLong || Date.now() - lastAt < progressMs) return;
    lastAt = Date.now();
    remark(`… ${describeCounts(counts)}`);
  };
}

function describe(report: ImportReport, dryRun?: boolean) {
  const undo = report.batchId === null ? '' : ` To take it back: batches undo ${report.batchId}`;
  return [
    ...describeNotes(report),
    `${describeCounts(report)}.${dryRun ? ' Nothing was stored.' : undo}`,
  ].join('\n');
}

const openIndexThread = (dataDir: string) =>
  openThreadedIndex(dataDir, new URL('search-thread.mjs', import.meta.url));

/** A file that cannot be read counts for nothing here: the import reports it. */
async function bytesOf(files: string[]) {
  const found = await Promise.allSettled(files.map((file) => stat(file)));
  return found.reduce((sum, file) => sum + (file.status === 'fulfilled' ? file.value.size : 0), 0);
}

/** A large import is read in one thread, stored in this one and indexed in a third. */
async function importFiles(files: string[], options: ReadOptions) {
  const reader =
    (await bytesOf(files)) > worthAThreadBytes
      ? new Piscina({
          filename: new URL('reader-thread.mjs', import.meta.url).href,
          maxThreads: 1,
          minThreads: 1,
          concurrentTasksPerWorker: 3,
        })
      : undefined;
  try {
    return await withProduct(
      async ({ platform, notices, intake }) => {
        const remarkOn = progressRemarks();
        if (reader) await tuneSqlite(platform, 'largeImport');
        return intake.import(files.map(fileInput), {
          ...options,
          readElsewhere: reader && ((task) => reader.run(task)),
          onProgress(counts) {
            if (reader && notices.hasCompany()) lowerPriority();
            remarkOn(counts);
          },
        });
      },
      { openIndex: reader && openIndexThread },
    );
  } finally {
    await reader?.destroy();
  }
}

export function addImportCommand(program: Command) {
  withReadingOptions(program.command('import'))
    .description(
      "store the notices, approvals, proposed projects or firms' qualifications in files",
    )
    .option('--forget', 'drop the mapping that is remembered for the same header')
    .option('--dry-run', 'report what would change, and store nothing')
    .action(
      async (files: string[], options: ReadOptions & { dryRun?: boolean; json?: boolean }) => {
        const report = await importFiles(files, options);
        await printResult(options, report, () => describe(report, options.dryRun));
        if (report.rejected.length > 0) process.exitCode = 1;
      },
    );
}
