import type { PrintedReading } from '@tw/notice-reader';
import { fileInput, noNotes, readNotices, type ReadOptions } from '@tw/server-intake';
import type { Command } from 'commander';
import { printResult, remark } from '../cli/output';
import { describeNotes, withReadingOptions } from './reading-options';

export function describeReading({
  title,
  qualifications,
  candidates,
  winners,
  ...plain
}: PrintedReading) {
  const facts = {
    ...plain,
    qualifications: qualifications.map(({ name, grade }) => name + (grade ?? '')).join('、'),
    candidates: candidates.map(({ name }) => name).join('、'),
    winners: winners.join('、'),
  };
  const known = Object.entries(facts).filter(([, value]) => value !== null && value !== '');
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
