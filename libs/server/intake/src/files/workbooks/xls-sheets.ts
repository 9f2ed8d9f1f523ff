import type { CellObject } from '@e965/xlsx';
import { linked, linkedByFormula } from '../linked-cells';
import { errorCell, formatted, type Sheet, withMergedCells } from './sheet';

/** The sheets of Excel's older formats, binary or XML. They are held whole, and have at most 65,536 rows. */
export async function* xlsSheets(content: Buffer | string): AsyncGenerator<Sheet, void> {
  // Loaded on first use: it is large, and most imports never need it.
  const { read } = await import('@e965/xlsx');
  const type = typeof content === 'string' ? 'string' : 'buffer';
  const book = read(content, {
    type,
    dense: true,
    cellNF: true,
    cellText: false,
  });
  const dateSystem = book.Workbook?.WBProps?.date1904 ? 1904 : 1900;

  function valueOf(cell: CellObject | undefined) {
    const shown = shownIn(cell);
    return cell?.f ? linkedByFormula(cell.f, shown) : linked(shown, cell?.l?.Target);
  }

  function shownIn(cell: CellObject | undefined) {
    if (cell?.t === 'e') return errorCell;
    return typeof cell?.v === 'number'
      ? formatted(cell.v, String(cell.z ?? ''), dateSystem)
      : cell?.v;
  }

  for (const [name, sheet] of Object.entries(book.Sheets)) {
    const grid: CellObject[][] = sheet['!data'] ?? [];
    const rows = grid.flatMap((cells, index) => [
      { row: index + 1, cells: Array.from(cells, valueOf) },
    ]);
    const merges = (sheet['!merges'] ?? []).map(({ s: from, e: to }) => ({
      row: from.r + 1,
      column: from.c,
      lastRow: to.r + 1,
    }));
    const isHidden = book.Workbook?.Sheets?.[book.SheetNames.indexOf(name)]?.Hidden;
    yield { name, rows: isHidden ? null : withMergedCells(rows, merges) };
  }
}
