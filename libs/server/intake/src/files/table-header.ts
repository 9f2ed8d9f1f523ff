import { type MoneyUnit, moneyUnitIn } from '../columns/money-labels';
import type { Cells, HeaderScore } from './entry';
import { LinkedCell } from './linked-cells';

export interface Header {
  /** Its place among the rows that it was found in, or -1 where the table has none. */
  index: number;
  names: string[];
  /** The unit of money that a note above it gives: 单位：万元. */
  unit: MoneyUnit | null;
}

const moneyUnit = '(?:亿|百万|万|千)?[美欧日港]?元|[万亿](?![一-龥])';
const unitNote = new RegExp(`单位\\s*[:：]\\s*(?:人民币)?\\s*(${moneyUnit})`);
const unitInBrackets = new RegExp(`[(（](${moneyUnit})[)）]`);

export function textOf(cell: unknown) {
  const shown = cell instanceof LinkedCell ? cell.shown : cell;
  return typeof shown === 'string' || typeof shown === 'number' ? String(shown).trim() : '';
}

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

const isValue = (text: string) => /^https?:|^\d{4}[-/.年]\d|^.{40}/.test(text);

/** Where no name says which column holds the titles, the first full row is the header, or there is none. */
function headerByCells(rows: Cells[], scoreHeader: HeaderScore) {
  const widths = rows.map(({ cells }) => cells.map(textOf).filter(Boolean).length);
  const first = widths.findIndex((width) => width > Math.max(...widths) / 2);
  const own = Array.from(rows[first]?.cells ?? [], textOf);
  const [index, names] = own.some(isValue)
    ? [first - 1, own.map((_, column) => `列${column + 1}`)]
    : [first, own];
  const below = rows
    .slice(index + 1)
    .map(({ cells }) =>
      Object.fromEntries(names.map((name, column) => [name, textOf(cells[column])])),
    );
  return scoreHeader(names, below) > 1 ? { index, names } : null;
}

/** The first of the rows that name the most known columns. */
export function findHeader(rows: Cells[], scoreHeader: HeaderScore): Header | null {
  const candidates = rows.map((row, index) => namesOf(row, rows[index - 1]));
  const scores = candidates.map((names) => scoreHeader(names));
  const best = Math.max(1, ...scores);
  const first = scores.indexOf(best);
  // Of a header's two rows, the lower has the finer names.
  const index = best > 1 && scores[first + 1] === best ? first + 1 : first;
  const names = candidates[index];
  const header = names ? { index, names } : headerByCells(rows, scoreHeader);
  if (!header) return null;
  const notes = rows.slice(0, Math.max(0, header.index)).flatMap((row) => row.cells.map(textOf));
  return { ...header, unit: moneyUnitIn(unitNote.exec(notes.join(' '))?.[1] ?? '') };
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
