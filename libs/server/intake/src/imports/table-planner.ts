import {
  type ColumnChoices,
  type ColumnPlan,
  headerScore,
  planColumns,
} from '../columns/column-plan';
import { headerKey, overMapping, saysOfColumns } from '../columns/remembered-mappings';
import { createSamples } from '../columns/samples';
import type { HeaderScore, Place, RowEntry } from '../files/entry';
import type { ImportProblem } from '../problems/import-problems';
import type { ColumnUse, ReadingNotes } from './import-report';
import type { ReadOptions } from './inputs';

const listedColumns = 100;
const keptPlans = 2000;
/** The objects of a JSON file may each have other names. */
const rememberedHeaders = 5;

function noteColumns(use: ColumnUse, plan: ColumnPlan) {
  for (const [field, columns] of plan.fields)
    for (const { name } of columns) use.used[name] = field;
  const ignored = [...new Set([...use.ignored, ...plan.unknown])];
  use.ignored = ignored.filter((name) => !Object.hasOwn(use.used, name)).slice(0, listedColumns);
}

/** Works out what the columns of one input mean, from their names and the cells seen so far. */
export function createPlanner(
  file: string,
  options: ReadOptions,
  notes: ReadingNotes,
  warn: (place: Place, found: ImportProblem) => void,
) {
  const plans = new Map<string, { plan: ColumnPlan; use: ColumnUse }>();
  const uses: ColumnUse[] = [];
  const warned = new Set<string>();
  const headers = new Set<string>();
  const sheets = new Map<string | undefined, ReturnType<typeof createSamples>>();

  function samplesOf(sheet?: string) {
    const samples = sheets.get(sheet) ?? createSamples();
    sheets.set(sheet, samples);
    return samples;
  }

  function recall(names: string[]) {
    const key = options.remembered?.size ? headerKey(names) : '';
    const earlier = options.remembered?.get(key);
    if (earlier && options.forget) options.onMapping?.(key, {});
    return options.forget ? undefined : earlier;
  }

  function choicesFor(names: string[]): ColumnChoices {
    const earlier = recall(names);
    return earlier ? overMapping(earlier, options) : options;
  }

  function useOf(sheet: string | undefined, { kind }: ColumnPlan) {
    const known = uses.find((each) => each.sheet === sheet && each.as === kind);
    const use: ColumnUse = known ?? { file, sheet, as: kind, used: {}, ignored: [] };
    if (!known) for (const list of [uses, notes.columns]) list.push(use);
    return use;
  }

  function planAnew({ sheet, unit }: RowEntry, names: string[]) {
    const choices = choicesFor(names);
    const plan = planColumns({ names, unit, ...samplesOf(sheet) }, choices);
    const use = useOf(sheet, plan);
    noteColumns(use, plan);
    if (recall(names)) use.remembered = true;
    if (saysOfColumns(choices) && headers.add(headerKey(names)).size <= rememberedHeaders)
      options.onMapping?.(headerKey(names), choices);
    for (const found of plan.warnings) {
      const key = [sheet, found.code, 'column' in found.params && found.params.column].join('\n');
      if (!warned.has(key)) warn({ row: 0, sheet }, found);
      warned.add(key);
    }
    return { plan, use };
  }

  const scoreHeader: HeaderScore = (names, rows = []) => {
    const samples = createSamples();
    for (const values of rows) samples.add(values);
    return headerScore(names, choicesFor(names), samples.cellsOf);
  };

  return {
    scoreHeader,
    uses,

    /** Is shown the rows that will be read next. */
    see(entries: RowEntry[]) {
      plans.clear();
      for (const samples of sheets.values()) samples.forgetLatest();
      for (const { sheet, values } of entries) samplesOf(sheet).add(values);
    },

    /** Each set of names is planned once, until more cells are seen. */
    planOf(entry: RowEntry) {
      const names = Object.keys(entry.values);
      const key = [entry.sheet, ...names].join('\n');
      const planned = plans.get(key) ?? planAnew(entry, names);
      if (plans.size === keptPlans) plans.clear();
      plans.set(key, planned);
      return planned;
    },
  };
}
