import { maxPastedColumns, type Paste } from '@tw/contract-bid-desk';
import { Refusal } from '@tw/server-platform';
import { parse } from 'csv-parse/sync';
import { columns, type Column } from './columns';

const maxRows = 1000;
/** A title and a line or two of notes may stand above the headers. */
const headerWithin = 5;
const sampledRows = 30;

export interface Row {
  /** Counted from 1, in what was pasted. */
  row: number;
  cells: string[];
}

function rowsIn(text: string): Row[] {
  let records: string[][];
  try {
    records = parse(text, {
      delimiter: '\t',
      record_delimiter: ['\r\n', '\n', '\r'],
      bom: true,
      relax_quotes: true,
      relax_column_count: true,
    });
  } catch {
    throw new Refusal('badInput', '有一个单元格以引号开头却没有结束，请删去这个引号');
  }
  const rows = records
    .map((cells, at) => ({
      row: at + 1,
      cells: cells.map((cell) => cell.replace(/\s+/g, ' ').trim()),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  if (rows.length > maxRows + headerWithin)
    throw new Refusal('badInput', `一次最多粘贴 ${maxRows} 行`);
  if (rows.some(({ cells }) => cells.slice(maxPastedColumns).some(Boolean)))
    throw new Refusal('badInput', `一次最多粘贴 ${maxPastedColumns} 列`);
  return rows;
}

/** Full-width figures and signs as plain ones, and ㎡ as m2. No cell of ours is longer. */
export const plain = (cell: string) => cell.slice(0, 200).normalize('NFKC');

type Kinds = [field: string, column: Column][];

function byHeaders(kinds: Kinds, cells: string[]) {
  const fields = cells.map((cell) => {
    const head = plain(cell).replace(/\(.*\)|[\s*:]/g, '');
    return kinds.find(([, column]) => column.head.test(head))?.[0] ?? null;
  });
  return fields.map((field, at) => (fields.indexOf(field) === at ? field : null));
}

const isNumbering = (cells: string[]) =>
  cells.every((cell, at) => /^\d{1,3}$/.test(cell) && +cell === Number(cells[0]) + at) &&
  (cells.length > 1 || cells[0] === '1');

function byCells(kinds: Kinds, rows: Row[], width: number) {
  const samples = Array.from({ length: width }, (_, at) =>
    rows.slice(0, sampledRows).flatMap(({ cells }) => plain(cells[at] ?? '') || []),
  );
  const fields: (string | null)[] = samples.map(() => null);
  for (const [field, { suits }] of kinds) {
    const shares = samples.map((cells, at) =>
      fields[at] || isNumbering(cells) ? 0 : cells.filter(suits).length / (cells.length || 1),
    );
    const at = shares.findIndex((share) => share >= 0.5);
    if (at >= 0) fields[at] = field;
  }
  return fields;
}

/** The rows of data, and what each column holds. */
export function layoutOf({ list, text, fields: chosen }: Paste) {
  const kinds: Kinds = Object.entries(columns[list]);
  const all = rowsIn(text);
  const width = Math.min(maxPastedColumns, Math.max(0, ...all.map(({ cells }) => cells.length)));
  const headerAt = all.slice(0, headerWithin).findIndex(({ cells }) => {
    const named = byHeaders(kinds, cells).filter(Boolean);
    return named.includes('name') || named.includes('province') || named.length > 1;
  });
  const headers = all[headerAt]?.cells;
  // Headers in merged cells may have their units in a second row.
  const second = headers && all[headerAt + 1]?.cells.map(plain);
  const units = second?.every((cell) => /^(?:\(\D*\)|[万亿]?元)?$/.test(cell)) ? second : undefined;
  const rows = all
    .slice(headerAt + (units ? 2 : 1))
    .filter(({ cells }) => !/^[合总小] ?计:?$/.test(cells.find(Boolean) ?? ''));
  const found = chosen ?? (headers ? byHeaders(kinds, headers) : byCells(kinds, rows, width));
  const places = Array.from({ length: width }, (_, at) => at);
  return {
    rows,
    headers: places.map((at) => plain(headers?.[at] ?? '') + (units?.[at] ?? '')),
    /** What stands above the headers, such as 单位：万元. */
    caption: all
      .slice(0, Math.max(0, headerAt))
      .flatMap(({ cells }) => cells.map(plain))
      .join(' '),
    heads: places.map((at) => ((headers ?? rows[0]?.cells)?.[at] ?? '').slice(0, 20)),
    fields: places.map((at) => kinds.find(([field]) => field === found[at])?.[0] ?? null),
  };
}
