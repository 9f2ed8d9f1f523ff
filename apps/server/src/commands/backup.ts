import { resolve } from 'node:path';
import { verifyBackup, type BackupSummary } from '@tw/server-platform';
import { sum } from '@tw/vocabulary';
import type { Command } from 'commander';
import { countRemarks, printResult, remark } from '../cli/output';
import { withProduct, withStoreAsItIs } from '../cli/with-product';

interface Options {
  json?: boolean;
  dryRun?: boolean;
}

const signsOfUse = [
  'settings',
  'users',
  'orders',
  'notice_batches',
  'intake_sources',
  'audit_entries',
];

const resultOf = (file: string, { madeAt, rows, files }: BackupSummary) => ({
  file: resolve(file),
  madeAt,
  rows: sum(Object.values(rows)),
  files,
});

async function backUp(file: string, options: Options) {
  const summary = await withStoreAsItIs(({ platform }) => platform.backUp(file));
  if (!signsOfUse.some((table) => summary.rows[table]))
    remark('This store has never been used: check DATA_DIR and DATABASE_URL.');
  await printResult(
    options,
    resultOf(file, summary),
    ({ rows, files }) => `${file} holds ${rows} rows and ${files} files.`,
  );
}

async function restore(file: string, options: Options) {
  const summary = await withStoreAsItIs(({ platform, modules }) =>
    platform.restore(file, modules, signsOfUse),
  );
  remark(
    'The records are in place. Building the search index; if this is cut off, `serve` does it.',
  );
  // The backup itself is the copy from before any upgrade.
  const indexed = await withProduct(({ search }) => search.buildIndex(countRemarks('notices')), {
    env: { UPGRADE_BACKUP: 'off' },
  });
  await printResult(
    options,
    { ...resultOf(file, summary), indexed },
    ({ rows, files, madeAt }) =>
      `Restored ${rows} rows and ${files} files as of ${madeAt}. ${indexed} notices are searchable.`,
  );
}

const verify = async (file: string, options: Options) =>
  printResult(
    options,
    resultOf(file, await verifyBackup(file)),
    ({ rows, files, madeAt }) =>
      `${file} is whole: ${rows} rows and ${files} files as of ${madeAt}.`,
  );

export function addBackupCommands(program: Command) {
  program
    .command('backup <file>')
    .description('write the records, keys and files to one file; a running server keeps answering')
    .option('--json', 'print {file, madeAt, rows, files}')
    .action(backUp);

  program
    .command('restore <file>')
    .description('fill an empty store, of either database, from a backup')
    .option('--dry-run', 'only check that the file is whole')
    .option('--json', 'print {file, madeAt, rows, files, indexed}')
    .action((file: string, options: Options) => (options.dryRun ? verify : restore)(file, options));
}
