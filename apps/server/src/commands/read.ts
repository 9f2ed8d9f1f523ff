import type { PrintedReading } from '@tw/notice-reader';
import { fileInput, noNotes, readNotices, type ReadOptions } from '@tw/server-intake';
import type { Command } from 'commander';
import { printResult, remark } from '../cli/output';
import { describeNotes, withReadingOptions } from './reading-options';

const nameOf = (item: string | { name: string; grade?: string | null }) =>
  typeof item === 'string' ? item : item.name + (item.grade ?? '');

export function describeReading({ title, ...facts }: PrintedReading) {
  const known = Object.entries(facts)
    .map(
      ([name, value]) =>
        [name, Array.isArray(value) ? value.map(nameOf).join('、') : value] as const,
    )
    .filter(([, value]) => value !== null && value !== '');
  return [title, ...known.map(([name, value]) => `${name}: ${value}`)].join(' | ');
}

export function addReadCommand(program: Command) {
  withReadingOptions(program.command('read'))
    .description('print the facts of each notice in files, and store nothing')
    .action(async (files: string[], options: ReadOptions & { json?: boolean }) => {
      const notes = noNotes();
      for await (const reading of readNotices(files.map(fileInput), options, Date.now(), notes)) {
        await printResult(options, reading, describeReading);
      }
      describeNotes(notes).forEach(remark);
      if (notes.rejected.length > 0) process.exitCode = 1;
    });
}
