import { isRow, type Row } from '../files/entry';
import { cleanLine, isBlank } from '../rows/cell-values';

const keptCells = 1000;
const keptChars = 300;
const keptColumns = 2000;

function textOf(value: unknown): string {
  if (Array.isArray(value)) return textOf(value[0]);
  if (isRow(value)) return textOf(value.name ?? value.名称);
  const isScalar =
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isScalar ? cleanLine(String(value).trimStart().slice(0, keptChars)) : '';
}

/** The first filled cells of each column of a table, however far down they are. */
export function createSamples() {
  const columns = new Map<string, string[]>();
  return {
    cellsOf: (name: string): readonly string[] => columns.get(name) ?? [],

    /** Whether the row has told anything new. */
    add(values: Row) {
      let grew = false;
      for (const name in values) {
        if (!columns.has(name) && columns.size < keptColumns) columns.set(name, []);
        const cells = columns.get(name);
        if (!cells || cells.length === keptCells || isBlank(values[name])) continue;
        const text = textOf(values[name]);
        if (text) grew = cells.push(text) > 0;
      }
      return grew;
    },
  };
}

/** Keeps what is worked out from a column's cells until there are more: sparse JSON is planned for each set of keys. */
export function perSample<Result>(work: (cells: readonly string[]) => Result) {
  const known = new WeakMap<readonly string[], { length: number; result: Result }>();
  return (cells: readonly string[]) => {
    const earlier = known.get(cells);
    if (earlier?.length === cells.length) return earlier.result;
    const result = work(cells);
    known.set(cells, { length: cells.length, result });
    return result;
  };
}

export const differentIn = perSample((cells) => new Set(cells).size);
