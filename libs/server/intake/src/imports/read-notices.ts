import { readRecord } from '@tw/server-notices';
import { problem } from '../problems/import-problems';
import { type ReadingNotes, remarkOn } from './import-report';
import type { ImportInput, ReadOptions } from './inputs';
import { readInput } from './read-input';

/** The facts of each notice in the inputs, in order, as an import would store them. It needs no store. */
export async function* readNotices(
  inputs: ImportInput[],
  options: ReadOptions,
  now: number,
  notes: ReadingNotes,
) {
  for (const input of inputs) {
    for await (const row of readInput(input, options, now, notes)) {
      if ('firm' in row) {
        notes.rejected.push(remarkOn(input.name, { row: 0 }, problem('noNotices')));
        break;
      }
      yield readRecord(row.record, now);
    }
  }
}
