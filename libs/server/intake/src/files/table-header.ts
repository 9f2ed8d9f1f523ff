import { type AmountUnit, amountUnitIn } from '@tw/notice-reader';
import type { Cells, HeaderScore } from './entry';

export interface Header {
  /** Its place among the rows that it was found in. */
  index: number;
  names: string[];
  /** The unit of money that a note above it gives: 单位：万元. */
  unit: AmountUnit | null;
}

const moneyUnit = '亿元|百万元|万元|千元|元';
const unitNote = new RegExp(`单位\\s*[:：]\\s*(?:人民币)?\\s*(${moneyUnit})`);
const unitInBrackets = new RegExp(`[(（](${moneyUnit})[)）]`);

export const textOf = (cell: unknown) =>
  typeof cell === 'string' || typeof cell === 'number' ? String(cell).trim() : '';

/** A header of two rows leaves a name in the upper one where the column has no group, and a unit on the group. */
function namesOf(row: Cells, above: Cells | undefined) {
  const groups = Array.from(above?.cells ?? [], textOf);
  const own = Array.from(row.cells, textOf);
  if (groups.filter(Boolean).length < 2 || above?.row !== row.row - 1) return own;
  return Array.from({ length: Math.max(own.length, groups.length) }, (_, column) => {
    const name = own[column];
    if (!name) return groups[column] ?? '';
    const unit = unitInBrackets.exec(groups.slice(0, column + 1).findLast(Boolean) ?? '')?.[0];
    return unit && !name.includes('元') ? name + unit : name;
  });
}

/** The first of the rows that name the most known columns. */
export function findHeader(rows: Cells[], scoreHeader: HeaderScore): Header | null {
  const candidates = rows.map((row, index) => namesOf(row, rows[index - 1]));
  const scores = candidates.map(scoreHeader);
  const best = Math.max(1, ...scores);
  const first = scores.indexOf(best);
  // Of a header's two rows, the lower has the finer names.
  const index = best > 1 && scores[first + 1] === best ? first + 1 : first;
  const names = candidates[index];
  if (!names) return null;
  const notes = rows.slice(0, index).flatMap((row) => row.cells.map(textOf));
  return { index, names, unit: amountUnitIn(unitNote.exec(notes.join(' '))?.[1] ?? '') };
}

const bareUnit =
  /^[([（]?(亿元|百万元|万元|千元|元|天|日|月|年|个|分|%|k?m[23²³]?|cny|rmb|yuan|days|yyyy.*)[)\]）]?$/i;

/** The names with the units of a row that holds nothing else, or null where the row is data. */
export function withUnitsRow(names: string[], cells: unknown[]) {
  const texts = Array.from(cells, textOf).map((text) => (/^(-|—|单位)$/.test(text) ? '' : text));
  if (!texts.some(Boolean) || !texts.every((text) => text === '' || bareUnit.test(text)))
    return null;
  return names.map((name, column) => {
    const unit = bareUnit.exec(texts[column] ?? '')?.[1];
    return unit?.endsWith('元') && !name.includes('元') ? `${name}(${unit})` : name;
  });
}
