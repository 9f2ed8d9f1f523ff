import { limits } from '../limits';
import { problem } from '../problems/import-problems';
import type { Cells, Entry, HeaderScore, Problem } from './entry';
import { columnsOfCell } from './linked-cells';
import { findHeader, type Header, textOf, withUnitsRow } from './table-header';

type TableRows = AsyncIterable<Cells | Problem> | Iterable<Cells | Problem>;

const headerWithinRows = 30;

const totalsLabel =
  /^((合|总|小|共)\s*计|汇总|(grand\s*|sub)?totals?|sum)\s*([:：(（].*|\d+\s*[条项个].*)?$/i;
const footnote =
  /^((备?注|说明|制表人?|填[表报]人|审核人?|数据来源|导出(时间|人)|notes?|source)\s*[:：]|共\s*\d+\s*[条项个])/i;

const isFilled = (cell: unknown) =>
  typeof cell === 'object' ? cell !== null : textOf(cell) !== '';
const isRule = (cell: unknown) => !isFilled(cell) || /^(:?[-=—]+:?|```\w*)$/.test(textOf(cell));

/** A second column of the same name stays apart, so that it never overwrites the first. */
const distinct = (names: string[]) =>
  names.map((name, column) =>
    name && names.indexOf(name) < column ? `${name} #${column + 1}` : name,
  );

function entryOf({ row, cells }: Cells, { names, unit }: Header, delimited: boolean): Entry {
  const first = textOf(cells.find(isFilled));
  if (totalsLabel.test(first)) return { row, skipped: problem('totalsRow') };
  if (footnote.test(first)) return { row, skipped: problem('note') };
  if (
    names.every((name, column) => name.startsWith(textOf(cells[column]))) &&
    names.includes(first)
  ) {
    return { row, skipped: problem('headerAgain') };
  }
  const spills = cells.slice(names.length).some(isFilled);
  if (delimited && (spills || (cells.length === 1 && names.length > 2))) {
    const widths = { header: names.length, row: cells.length };
    return {
      row,
      problem: problem(spills ? 'rowTooWide' : 'rowTooNarrow', widths),
      text: cells.map(textOf).join(' | '),
    };
  }
  const named = names.flatMap((name, column) => (name ? columnsOfCell(name, cells[column]) : []));
  return { row, unit, values: Object.fromEntries(named) };
}

function withinWidth({ row, cells }: Cells): Cells | Problem {
  if (cells.findLastIndex(isFilled) < limits.columns)
    return { row, cells: cells.slice(0, limits.columns) };
  return { row, problem: problem('tooManyColumns') };
}

function noHeader(rows: Cells[]): Problem {
  const filled = rows.map((row) => row.cells.map(textOf).filter(Boolean));
  const widest = filled.reduce((best, cells) => (cells.length > best.length ? cells : best), []);
  const found = widest.slice(0, 20).map((name) => name.slice(0, 30));
  return { row: 0, problem: problem('noTitleColumn', { found }) };
}

/**
 * The rows under a table's header, wherever it is among titles and notes. In a `delimited` table, a row of
 * another width has lost or gained a separator, so its values may be under the wrong names.
 */
export async function* readTable(
  rows: TableRows,
  scoreHeader: HeaderScore,
  delimited = false,
): AsyncGenerator<Entry, void> {
  const opening: (Cells | Problem)[] = [];
  const openingCells = () => opening.filter((row) => 'cells' in row);
  let header: Header | null = null;

  function* begin(): Generator<Entry, Header | null> {
    const candidates = openingCells();
    const found = findHeader(candidates, scoreHeader);
    if (!found) {
      yield* candidates.length > 0
        ? [noHeader(candidates)]
        : opening.filter((row) => 'problem' in row);
      return null;
    }
    const withUnits = withUnitsRow(found.names, candidates[found.index + 1]?.cells ?? []);
    const lastRow = candidates[found.index + (withUnits ? 1 : 0)]?.row ?? 0;
    const settled = { ...found, names: distinct(withUnits ?? found.names) };
    for (const row of opening) {
      if (row.row > lastRow) yield 'cells' in row ? entryOf(row, settled, delimited) : row;
    }
    return settled;
  }

  for await (const given of rows) {
    if ('cells' in given && given.cells.every(isRule)) continue;
    const row = 'cells' in given ? withinWidth(given) : given;
    if (header) {
      yield 'cells' in row ? entryOf(row, header, delimited) : row;
    } else if (opening.push(row) === headerWithinRows) {
      header = yield* begin();
      if (!header) return;
    }
  }
  if (!header && opening.length > 0) yield* begin();
}
