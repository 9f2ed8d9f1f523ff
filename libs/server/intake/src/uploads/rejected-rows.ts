import { byteOrderMark, csvLines } from '@tw/server-platform';
import { moneyUnitIn } from '../columns/money-labels';
import { shapeOf } from '../columns/name-meanings';
import type { SeenRow } from '../imports/inputs';
import { limits } from '../limits';
import { wordsOf } from '../problems/import-problems';
import { cellText } from './cell-text';

/** Past this, a row is listed by its number and reason alone. */
const mostChars = 20_000_000;

const own = { sheet: '原工作表', row: '原行号', reason: '拒绝原因', text: '原始内容' };

/** A unit that stood above the table moves into the names of its columns, so the row means the same. */
function cellsOf({ entry, plan }: SeenRow): [string, string][] {
  if ('problem' in entry) return entry.text ? [[own.text, cellText(entry.text)]] : [];
  const sums = [...(plan?.fields ?? [])].flatMap(([field, columns]) =>
    plan && shapeOf(plan.kind, field) === 'sum' ? columns : [],
  );
  const unit = entry.unit === 'foreign' ? '外币' : entry.unit;
  const needsUnit = (name: string) =>
    unit && !moneyUnitIn(name) && sums.some((one) => one.name === name);
  return Object.entries(entry.values)
    .filter(([name]) => !Object.values(own).includes(name))
    .map(([name, value]) => [needsUnit(name) ? `${name}（${unit}）` : name, cellText(value)]);
}

/** Gathers rejected rows under their own columns, for a file that can be mended and uploaded. */
export function createRejectedRows() {
  const names = new Set<string>();
  const rows: Map<string, string>[] = [];
  let chars = 0;

  return {
    see(seen: SeenRow) {
      if (!seen.rejection) return;
      const { sheet, row } = seen.rejection;
      const cells = new Map(sheet ? [[own.sheet, sheet]] : []);
      cells.set(own.row, row > 0 ? String(row) : '').set(own.reason, wordsOf(seen.rejection).zh);
      for (const [name, text] of chars < mostChars ? cellsOf(seen) : []) {
        cells.set(name, text);
        chars += text.length;
      }
      for (const name of cells.keys()) if (names.size < limits.columns) names.add(name);
      rows.push(cells);
    },

    /** Null where nothing was rejected. */
    csv() {
      if (rows.length === 0) return null;
      const header = [...names];
      const lines = rows.map((cells) => csvLines([header.map((name) => cells.get(name) ?? '')]));
      return Buffer.from(byteOrderMark + csvLines([header]) + lines.join(''));
    },
  };
}
