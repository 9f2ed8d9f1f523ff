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
  return isScalar
    ? cleanLine(
        String(value)
          .trimStart()
          .slice(0, 5 * keptChars),
      ).slice(0, keptChars)
    : '';
}

const isFigure = (value: unknown) =>
  typeof value === 'number' ||
  (typeof value === 'string' && /^\s*[¥￥]?[\d,.]{1,20}\s*$/.test(value));

/** The first filled cells of each column of a table, however far down they are, and the latest figures past them. */
export function createSamples() {
  const columns = new Map<string, string[]>();
  const latest = new Map<string, string[]>();
  return {
    latestOf: (name: string): readonly string[] => latest.get(name) ?? [],
    forgetLatest: () => latest.clear(),
    cellsOf: (name: string): readonly string[] => columns.get(name) ?? [],

    add(values: Row) {
      for (const name in values) {
        if (!columns.has(name) && columns.size < keptColumns) columns.set(name, []);
        const cells = columns.get(name);
        const value = values[name];
        if (cells?.length === keptCells) {
          if (isFigure(value) && !latest.get(name)?.push(textOf(value)))
            latest.set(name, [textOf(value)]);
        } else {
          const text = isBlank(value) ? '' : textOf(value);
          if (text) cells?.push(text);
        }
      }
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
