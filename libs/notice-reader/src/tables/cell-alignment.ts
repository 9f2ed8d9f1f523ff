import { fitOf, type Shape, shapeOf } from './cell-shapes';
import { joinCells } from './flat-cells';
import type { Cell, Column, ColumnType } from './table';

/** The sums and the names are what a table is for, so they are seldom left out. */
const emptyCellCost = ({ type }: Column) => (type === 'money' || type === 'firm' ? 1.15 : 0.9);
const rowCost = 0.4;
const midLineRowCost = 4;
/** For each cell that is taken to lie after the table's end. */
const leftoverCost = (shape: Shape) =>
  shape === 'text' || shape === 'blank' || shape === 'address' ? 0.25 : 1.2;

/** For a cell that is one more piece of the cell before it. */
function continuationCost(type: ColumnType, shape: Shape): number {
  const runsOn =
    type === 'text' ||
    type === 'address' ||
    (type === 'firm' && shape === 'address') ||
    (type === 'quantity' && shape === 'text');
  return runsOn ? 0.6 : 3.5;
}

/**
 * Deals the cells of a flattened table into its columns. Empty cells have vanished, long ones are
 * in pieces and nothing marks the end, so counting fails; this finds the likeliest dealing (Viterbi).
 */
export function alignCells(columns: Column[], cells: Cell[], startsLine: (cell: Cell) => boolean) {
  const width = columns.length;
  const emptyBefore = [0];
  for (const column of columns) emptyBefore.push((emptyBefore.at(-1) ?? 0) + emptyCellCost(column));
  /** The cost of leaving empty the columns from one up to, and not including, another. */
  const gapCost = (from: number, to: number) => (emptyBefore[to] ?? 0) - (emptyBefore[from] ?? 0);

  const origins: number[][] = [];
  let scores = columns.map((_, index) => (index === width - 1 ? 0 : -Infinity));
  let ending = { score: -Infinity, count: 0, column: 0 };

  const shaped = cells.map((cell) => ({ cell, shape: shapeOf(cell) }));
  let leftovers = shaped.reduce((sum, { shape }) => sum + leftoverCost(shape), 0);
  for (const [position, { cell, shape }] of shaped.entries()) {
    leftovers -= leftoverCost(shape);
    const newRowCost = startsLine(cell) ? rowCost : midLineRowCost;
    const moveCost = (from: number, to: number, type: ColumnType) => {
      // 合计 starts a row, whatever was left out before it.
      if (shape === 'total') return to ? Infinity : from ? -2 : 2;
      if (from === to && position) return continuationCost(type, shape);
      return to > from
        ? gapCost(from + 1, to)
        : gapCost(from + 1, width) + newRowCost + gapCost(0, to);
    };
    const sources: number[] = [];
    const next: number[] = [];
    for (const [to, { type }] of columns.entries()) {
      let top = -Infinity;
      for (let from = 0; from < width; from++) {
        const score = (scores[from] ?? 0) - moveCost(from, to, type);
        if (score <= top) continue;
        top = score;
        sources[to] = from;
      }
      next.push(top + fitOf(shape, type));
      const score = top + fitOf(shape, type) - gapCost(to + 1, width) * 0.5 - leftovers;
      if (score >= ending.score) ending = { score, count: position + 1, column: to };
    }
    scores = next;
    origins.push(sources);
  }

  const path = [ending.column];
  for (const sources of origins.slice(1, ending.count).reverse())
    path.push(sources[path.at(-1) ?? 0] ?? 0);
  return toRows(cells.slice(0, ending.count), path.reverse());
}

function toRows(cells: Cell[], path: number[]) {
  const rows: (Cell | undefined)[][] = [];
  let row: (Cell | undefined)[] = [];
  for (const [position, cell] of cells.entries()) {
    const column = path[position] ?? 0;
    if (column < (path[position - 1] ?? Infinity)) rows.push((row = []));
    const first = row[column];
    row[column] = first ? joinCells(first, cell) : cell;
  }
  return rows;
}
