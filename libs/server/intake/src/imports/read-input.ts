import type { ImportField } from '@tw/contract-intake';
import type { Entry, Place, RowEntry } from '../files/entry';
import { type ImportProblem, problem } from '../problems/import-problems';
import { plainValues } from '../rows/plain-values';
import { RowRejection } from '../rows/row-fields';
import { readRow } from '../rows/row-record';
import { type ReadingNotes, remarkOn } from './import-report';
import type { ImportInput, ReadOptions, SeenRow } from './inputs';
import { createPlanner } from './table-planner';

const listedRemarks = 100;
/** How far ahead the cells are seen before a row is read. */
const ahead = { rows: 1000, chars: 2_000_000 };

async function* inBlocks(entries: AsyncIterable<Entry> | Iterable<Entry>) {
  let held: Entry[] = [];
  let chars = 0;
  for await (const given of entries) {
    const entry = 'values' in given ? { ...given, values: plainValues(given.values) } : given;
    if ('values' in entry) {
      for (const value of Object.values(entry.values))
        chars += typeof value === 'string' ? value.length : 100;
    }
    if (held.push(entry) < ahead.rows && chars < ahead.chars) continue;
    yield held;
    [held, chars] = [[], 0];
  }
  yield held;
}

/** What each row of the input says, in order. Rows that say nothing usable go to `notes`. */
export async function* readInput(
  input: ImportInput,
  options: ReadOptions,
  now: number,
  notes: ReadingNotes,
) {
  const file = input.name;
  const planner = createPlanner(file, options, notes, warn);

  /** What is said of a whole column is always listed, ahead of its rows. */
  function warn(place: Place, found: ImportProblem) {
    notes.warningCount += 1;
    const { warnings } = notes;
    const firstOfRow = place.row === 0 ? warnings.findIndex(({ row }) => row > 0) : -1;
    if (firstOfRow >= 0) warnings.splice(firstOfRow, 0, remarkOn(file, place, found));
    else if (warnings.length < listedRemarks) warnings.push(remarkOn(file, place, found));
    warnings.splice(listedRemarks);
  }

  function reject(row: SeenRow, found: ImportProblem) {
    const rejection = remarkOn(file, row.entry, found);
    notes.rejected.push(rejection);
    options.onRow?.({ ...row, rejection });
  }

  function tryRow(entry: RowEntry) {
    const { plan, use } = planner.planOf(entry);
    try {
      const { importable, warnings, inferred } = readRow(entry, plan, options, now);
      for (const warning of warnings) warn(entry, warning);
      for (const [column, gave] of Object.entries(inferred)) {
        use.used[column] = gave;
        use.ignored = use.ignored.filter((name) => name !== column);
      }
      options.onRow?.({ entry, plan, importable });
      return importable;
    } catch (error) {
      if (!(error instanceof RowRejection)) throw error;
      reject({ entry, plan }, error.problem);
      return null;
    }
  }

  for await (const entries of inBlocks(input.entries(planner.scoreHeader))) {
    planner.see(entries.filter((entry) => 'values' in entry));
    for (const entry of entries) {
      if ('problem' in entry) {
        reject({ entry }, entry.problem);
      } else if ('skipped' in entry) {
        if (notes.skipped.length < listedRemarks)
          notes.skipped.push(remarkOn(file, entry, entry.skipped));
      } else {
        const importable = tryRow(entry);
        if (importable) yield importable;
      }
    }
  }

  const used = planner.uses.flatMap((use) => Object.values(use.used));
  for (const [field, column] of Object.entries(options.map ?? {}) as [ImportField, string][]) {
    if (used.length > 0 && !used.includes(field))
      warn({ row: 0 }, problem('mappedColumnAbsent', { field, column }));
  }
}
