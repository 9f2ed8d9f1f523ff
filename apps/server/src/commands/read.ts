import { toPrintedReading, type PrintedReading } from '@tw/notice-reader';
import { fileInput, noNotes, readNotices, type ReadOptions } from '@tw/server-intake';
import type { readRecord } from '@tw/server-notices';
import type { Command } from 'commander';
import { printResult, remark } from '../cli/output';
import { describeNotes, withReadingOptions } from './reading-options';

const nameOf = (item: string | { name: string | null; grade?: string | null }) =>
  typeof item === 'string' ? item : (item.name ?? '') + (item.grade ?? '');

export function describeReading({ title, manager, ...facts }: PrintedReading) {
  const builder = manager && `${manager.specialties.join('/')}${manager.grade ?? ''}注册建造师`;
  const known = Object.entries({ ...facts, manager: builder })
    .map(
      ([name, value]) =>
        [name, Array.isArray(value) ? value.map(nameOf).join('、') : value] as const,
    )
    .filter(([, value]) => value !== null && value !== '');
  return [title, ...known.map(([name, value]) => `${name}: ${value}`)].join(' | ');
}

type Reading = ReturnType<typeof readRecord>;

/** Goes through the notices in files, storing nothing, and then remarks on the rows that were none. */
export async function forEachNotice(
  files: string[],
  options: ReadOptions,
  use: (reading: Reading) => Promise<void>,
) {
  const notes = noNotes();
  for await (const reading of readNotices(files.map(fileInput), options, Date.now(), notes))
    await use(reading);
  describeNotes(notes).forEach(remark);
  if (notes.rejected.length > 0) process.exitCode = 1;
}

export function addReadCommand(program: Command) {
  withReadingOptions(program.command('read'))
    .description('print the facts of each notice in files, and store nothing')
    .action((files: string[], options: ReadOptions & { json?: boolean }) =>
      forEachNotice(files, options, (reading) =>
        printResult(options, toPrintedReading(reading), describeReading),
      ),
    );
}
