import { sumOf } from '@tw/vocabulary';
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

/** 合计 starts a row, whatever was left out before it. */
const totalCost = (from: number, to: number) => (to ? Infinity : from ? -2 : 2);

/** For a cell that is one more piece of the cell before it. */
function continuationCost(type: ColumnType, shape: Shape): number {
  const runsOn =
    type === 'text' ||
    type === 'address' ||
    (type === 'code' && shape !== 'sum') ||
    (type === 'firm' && shape === 'address') ||
    (type === 'quantity' && shape === 'text');
  return runsOn ? 0.6 : 3.5;
}

/** The costs of leaving columns empty, on the way from one cell to the next and after the last. */
function gapCosts(columns: Column[]) {
  const width = columns.length;
  const emptyBefore = [0];
  for (const column of columns) emptyBefore.push((emptyBefore.at(-1) ?? 0) + emptyCellCost(column));
  const between = (from: number, to: number) => (emptyBefore[to] ?? 0) - (emptyBefore[from] ?? 0);
  const moves = (to: number, newRowCost: number) =>
    columns.map((_, from) =>
      to > from ? between(from + 1, to) : between(from + 1, width) + newRowCost + between(0, to),
    );
  return columns.map(({ type }, to) => ({
    type,
    to,
    /** By the column of the cell before. */
    atLineStart: moves(to, rowCost),
    midLine: moves(to, midLineRowCost),
    ending: between(to + 1, width) * 0.5,
  }));
}

/**
 * Deals the cells of a flattened table into its columns. Empty cells have vanished, long ones are
 * in pieces and nothing marks the end, so counting fails; this finds the likeliest dealing (Viterbi).
 */
export function alignCells(columns: Column[], cells: Cell[], startsLine: (cell: Cell) => boolean) {
  const targets = gapCosts(columns);
  const origins: number[][] = [];
  let scores = columns.map((_, index) => (index === columns.length - 1 ? 0 : -Infinity));
  let best = { score: -Infinity, count: 0, column: 0 };

  const shaped = cells.map((cell) => ({ shape: shapeOf(cell), isLineStart: startsLine(cell) }));
  let leftovers = sumOf(shaped, ({ shape }) => leftoverCost(shape));
  for (const { shape, isLineStart } of shaped) {
    leftovers -= leftoverCost(shape);
    const isTotal = shape === 'total';
    const sources: number[] = [];
    const next: number[] = [];
    for (const { type, to, atLineStart, midLine, ending } of targets) {
      const moves = isLineStart ? atLineStart : midLine;
      const staying = origins.length ? continuationCost(type, shape) : (moves[to] ?? 0);
      let top = -Infinity;
      let source = 0;
      for (let from = 0; from < moves.length; from++) {
        const cost = isTotal ? totalCost(from, to) : from === to ? staying : (moves[from] ?? 0);
        const score = (scores[from] ?? 0) - cost;
        if (score <= top) continue;
        top = score;
        source = from;
      }
      top += fitOf(shape, type);
      next.push(top);
      sources.push(source);
      const score = top - ending - leftovers;
      if (score >= best.score) best = { score, count: origins.length + 1, column: to };
    }
    scores = next;
    origins.push(sources);
  }

  const path = [best.column];
  for (const sources of origins.slice(1, best.count).reverse())
    path.push(sources[path.at(-1) ?? 0] ?? 0);
  return toRows(cells.slice(0, best.count), path.reverse());
}

function toRows(cells: Cell[], path: number[]) {
  const rows: (Cell | undefined)[][] = [];
  let row: (Cell | undefined)[] = [];
  for (const [position, cell] of cells.entries()) {
    const column = path[position] ?? 0;
    if (!position || column < (path[position - 1] ?? 0)) rows.push((row = []));
    const first = row[column];
    row[column] = first ? joinCells(first, cell) : cell;
  }
  return rows;
}
