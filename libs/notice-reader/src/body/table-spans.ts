import type { NoticeBody } from '@tw/vocabulary';
import type { Attributes } from './hidden-elements';

type Table = NoticeBody['tables'][number];
type Cell = Table['rows'][number][number];

const widestSpan = 100;

function spanOf(name: 'colSpan' | 'rowSpan', written: string | undefined) {
  const count = Number.parseInt(written ?? '', 10);
  return count > 1 ? { [name]: Math.min(count, widestSpan) } : {};
}

/** Notes where tables lie in the text. A table around another only lays the page out, so it is left as text. */
export function createTableSpans() {
  const tables: Table[] = [];
  let rows: Cell[][] | null = null;
  let cell: Cell | null = null;

  function finish(found: Cell[][]) {
    const filled = found.flat().filter(({ start, end }) => end > start);
    const [start, end] = [filled[0]?.start, filled.at(-1)?.end];
    if (start === undefined || end === undefined || found.every((row) => row.length < 2)) return;
    const inside = (offset: number) => Math.min(Math.max(offset, start), end);
    const kept = found.filter((row) => row.length);
    tables.push({
      start,
      end,
      rows: kept.map((row) =>
        row.map((one) => ({ ...one, start: inside(one.start), end: inside(one.end) })),
      ),
    });
  }

  return {
    tables,
    openTable() {
      rows = [];
      cell = null;
    },
    openRow: () => rows?.push([]),
    openCell({ colspan, rowspan }: Attributes, at: number) {
      cell = { start: at, end: at, ...spanOf('colSpan', colspan), ...spanOf('rowSpan', rowspan) };
      if (rows?.length === 0) rows.push([]);
      rows?.at(-1)?.push(cell);
    },
    addText(start: number, end: number) {
      if (!cell) return;
      if (cell.start === cell.end) cell.start = start;
      cell.end = end;
    },
    closeCell: () => (cell = null),
    closeTable() {
      if (rows) finish(rows);
      rows = null;
    },
  };
}
