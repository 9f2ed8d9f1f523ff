import type { NoticeBody } from '@tw/vocabulary';
import { withoutSpaces } from '../values/characters';
import { firmEnding } from '../values/organisation-names';
import { pattern } from '../values/patterns';
import { isHeading, isWorthReading, toColumn } from './headings';
import type { Cell, Column, Table } from './table';

type Marked = NoticeBody['tables'][number];

const mostColumns = 30;
const mostRows = 1000;
const noCell: Cell = { start: 0, end: 0, words: '' };
const firmCell = pattern`公司|${firmEnding}`;

/** The rows with each merged cell repeated in all the places that it covers. */
function gridOf({ rows }: Marked, text: string): Cell[][] {
  const grid = rows.slice(0, mostRows).map((): Cell[] => []);
  for (const [top, row] of grid.entries()) {
    let left = 0;
    for (const { start, end, colSpan = 1, rowSpan = 1 } of rows[top] ?? []) {
      while (row[left]) left++;
      if (left >= mostColumns) break;
      const cell = {
        start,
        end,
        words: withoutSpaces(text.slice(start, Math.min(end, start + 300))),
      };
      const right = Math.min(left + colSpan, mostColumns);
      for (const covered of grid.slice(top, top + rowSpan)) {
        for (let column = left; column < right; column++) covered[column] = cell;
      }
    }
  }
  return grid;
}

function isHeadingRow(row: Cell[]): boolean {
  const cells = [...new Set(row)].filter(Boolean);
  const hasValue = cells.some(({ words }) => /^\d|公司|:$/.test(words));
  return (
    cells.length > 1 &&
    !hasValue &&
    cells.filter(({ words }) => isHeading(words)).length > cells.length * 0.6
  );
}

/** A table with a column for each candidate and its headings down the side, turned upright. */
function sidewaysTable(grid: Cell[][], { start, end }: Marked): Table | null {
  const isFirm = (cell: Cell | undefined) => cell !== undefined && firmCell.test(cell.words);
  const names = grid.find(
    (row) =>
      row[0] &&
      toColumn(row[0]).type === 'firm' &&
      isFirm(row.at(-1)) &&
      !row.slice(1).some((cell) => cell !== row[0] && isHeading(cell.words)),
  );
  const places =
    names?.flatMap((cell, at) => (isFirm(cell) && cell !== names[at - 1] ? at : [])) ?? [];
  const [first] = places;
  if (!first || places.length < 2) return null;
  const columns = grid.map((row): Column => {
    const column = toColumn(row[first - 1] ?? noCell);
    return row === names
      ? { ...column, type: 'firm' }
      : column.type === 'firm'
        ? { ...column, type: 'text' }
        : column;
  });
  return { start, end, columns, rows: places.map((at) => grid.map((row) => row[at])) };
}

/** The tables of an HTML body. Each row of headings starts one. */
export function markedTables(marked: Marked[], text: string): Table[] {
  const tables: Table[] = [];
  for (const one of marked) {
    const grid = gridOf(one, text);
    const sideways = sidewaysTable(grid, one);
    if (sideways) tables.push(sideways);
    let table: Table | null = null;
    for (const row of sideways ? [] : grid) {
      const filled = row.filter(Boolean);
      if (isHeadingRow(row)) {
        const columns = Array.from(row, (cell?: Cell) => toColumn(cell ?? noCell));
        table = isWorthReading(columns)
          ? { start: filled[0]?.start ?? 0, end: 0, columns, rows: [] }
          : null;
        if (table) tables.push(table);
      } else if (
        table &&
        new Set(filled).size * 2 > new Set(table.columns.map(({ start }) => start)).size
      ) {
        table.rows.push(row);
        table.end = Math.max(table.end, ...filled.map(({ end }) => end));
      } else table = null;
    }
  }
  return tables.filter(({ rows }) => rows.length);
}
