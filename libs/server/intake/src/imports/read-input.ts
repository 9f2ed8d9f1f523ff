import type { ImportField } from '@tw/contract-intake';
import type { Place, RowEntry } from '../files/entry';
import { type ImportProblem, problem } from '../problems/import-problems';
import { type ColumnPlan, headerScore, planColumns } from '../rows/columns';
import { RowRejection } from '../rows/row-fields';
import { readRow } from '../rows/row-record';
import { type ColumnUse, type ReadingNotes, remarkOn } from './import-report';
import type { ImportInput, ReadOptions, SeenRow } from './inputs';

const listedRemarks = 100;
const rememberedPlans = 200;

function noteColumns(use: ColumnUse, plan: ColumnPlan) {
  for (const [field, columns] of plan.fields)
    for (const { name } of columns) use.used[name] ??= field;
  const ignored = new Set([...use.ignored, ...plan.unknown]);
  use.ignored = [...ignored].slice(0, listedRemarks);
}

/** Plans each set of names once: a table has one, and the objects of a JSON file seldom more than a few. */
function createPlanner(file: string, options: ReadOptions, notes: ReadingNotes) {
  const known = new Map<string, { plan: ColumnPlan; use: ColumnUse }>();
  const uses: ColumnUse[] = [];
  return ({ sheet, values }: RowEntry) => {
    const names = Object.keys(values);
    const key = [sheet, ...names].join('\n');
    const remembered = known.get(key);
    if (remembered) return remembered;

    const plan = planColumns(names, options);
    const use = uses.find((each) => each.sheet === sheet && each.as === plan.kind) ?? {
      file,
      sheet,
      as: plan.kind,
      used: {},
      ignored: [],
    };
    if (!uses.includes(use)) [uses, notes.columns].forEach((list) => list.push(use));
    noteColumns(use, plan);
    if (known.size === rememberedPlans) known.clear();
    known.set(key, { plan, use });
    return { plan, use };
  };
}

/** What each row of the input says, in order. Rows that say nothing usable go to `notes`. */
export async function* readInput(
  input: ImportInput,
  options: ReadOptions,
  now: number,
  notes: ReadingNotes,
) {
  const file = input.name;
  const planOf = createPlanner(file, options, notes);
  const usesBefore = notes.columns.length;

  function warn(place: Place, found: ImportProblem) {
    if (++notes.warningCount <= listedRemarks) notes.warnings.push(remarkOn(file, place, found));
  }

  function reject(row: SeenRow, found: ImportProblem) {
    const rejection = remarkOn(file, row.entry, found);
    notes.rejected.push(rejection);
    options.onRow?.({ ...row, rejection });
  }

  function tryRow(entry: RowEntry) {
    const { plan, use } = planOf(entry);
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

  for await (const entry of input.entries((names) => headerScore(names, options))) {
    if ('problem' in entry) {
      reject({ entry }, entry.problem);
    } else if ('skipped' in entry) {
      if (notes.skipped.length < listedRemarks) notes.skipped.push(remarkOn(file, entry, entry.skipped));
    } else {
      const importable = tryRow(entry);
      if (importable) yield importable;
    }
  }

  const used = notes.columns.slice(usesBefore).flatMap((use) => Object.values(use.used));
  for (const [field, column] of Object.entries(options.map ?? {}) as [ImportField, string][]) {
    if (used.length > 0 && !used.includes(field))
      warn({ row: 0 }, problem('mappedColumnAbsent', { field, column }));
  }
}
