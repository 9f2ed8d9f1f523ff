import { namesForeignCurrency } from '@tw/notice-reader';
import type { Cells } from '../entry';

type Rows = AsyncIterable<Cells> | Iterable<Cells>;

export interface Sheet {
  name: string;
  /** Null where it is hidden. */
  rows: Rows | null;
}

/** A cell that is merged down to `lastRow`. Rows count from 1 and columns from 0. */
export interface Merge {
  row: number;
  column: number;
  lastRow: number;
}

export const errorCell = '#ERROR!';

const epochs = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

const isDateFormat = (format: string) =>
  /[ymd]|h.*s/i.test(format.replace(/"[^"]*"|\[[^\]]*\]|\\.|General/gi, ''));

/** A format such as 0.00"万元" shows a unit that the value lacks. One that moves the point, as 0!.0,"万元" does, shows yuan in 万. */
function unitShownBy(format: string) {
  const [positive = ''] = format.split(';');
  const shown = positive.replace(/\[\$-[^\]]*\]|\[[^$][^\]]*\]|\[\$|[_*].|["\\]/g, '');
  if (namesForeignCurrency(shown)) return '外币';
  const unit = /(?:亿|百万|万|千)?元|[万亿]/.exec(shown)?.[0];
  return unit && /[!\\"]\.|[0#],(?![0#])/.test(positive) ? '元' : unit;
}

/** A number as its format means it. A date is the wall-clock time that it shows, whatever this machine's zone. */
export function formatted(value: number, format: string, dateSystem: 1900 | 1904) {
  if (format === '' || format === 'General') return value;
  if (value > 0 && value < 100_000 && isDateFormat(format)) {
    return new Date(epochs[dateSystem] + Math.round(value * 86_400) * 1000)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ');
  }
  if (format.endsWith('%')) return `${Number((value * 100).toPrecision(12))}%`;
  const unit = unitShownBy(format);
  return unit ? `${value}${unit}` : value;
}

/** A cell merged down several rows belongs to each of them. */
export async function* withMergedCells(rows: Rows, merges: Merge[]): AsyncGenerator<Cells> {
  const waiting = merges.filter(({ row, lastRow }) => lastRow > row).sort((a, b) => b.row - a.row);
  const carried = new Map<number, { value: unknown; lastRow: number }>();
  for await (const { row, cells } of rows) {
    for (const [column, { value, lastRow }] of carried) {
      if (row > lastRow) carried.delete(column);
      else cells[column] = value;
    }
    for (let merge = waiting.at(-1); merge && merge.row <= row; merge = waiting.at(-1)) {
      if (merge.row === row)
        carried.set(merge.column, { value: cells[merge.column], lastRow: merge.lastRow });
      waiting.pop();
    }
    yield { row, cells };
  }
}
