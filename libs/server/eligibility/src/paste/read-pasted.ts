import {
  columnLetter,
  entryNames,
  pasteColumns,
  type Paste,
  type PasteReading,
} from '@tw/contract-bid-desk';
import { isBareNumber, sumUnitIn } from './cells';
import { columns, type Column } from './columns';
import { entryMakers, entryShapes, samePerson, type Complain, type Entry } from './entries';
import { layoutOf, plain, type Row } from './layout';

/** No contract is for less in yuan, and hardly any for more in 万元. */
const leastYuan = 100_000;

type Layout = ReturnType<typeof layoutOf>;

function assumedUnit({ rows, fields, headers, caption }: Layout, chosen: Paste['unit']) {
  const at = fields.indexOf('amountFen');
  const bare = rows.map(({ cells }) => plain(cells[at] ?? '')).filter(isBareNumber);
  if (bare.length === 0 || sumUnitIn(headers[at] ?? '')) return null;
  const isLarge = bare.some((cell) => Number(cell.replace(/[¥,\s]/g, '')) >= leastYuan);
  const stated = (['元', '万元'] as const).find((unit) =>
    new RegExp(`单位[: ]*(?:人民币)?\\(?${unit}`).test(caption),
  );
  return chosen ?? stated ?? (isLarge ? '元' : '万元');
}

/** 无 answers a question about a certificate, and anywhere else means that there is nothing to say. */
const isBlank = (cell: string, field: string) =>
  /^[-—/\\]*$/.test(cell) || (cell === '无' && !['safetyB', 'title', 'busyUntil'].includes(field));

export function readPasted(paste: Paste): PasteReading {
  const { list } = paste;
  const layout = layoutOf(paste);
  const { fields, headers, heads } = layout;
  const unit = assumedUnit(layout, paste.unit);
  const kinds: Record<string, Column> = columns[list];
  const labels: Record<string, string> = pasteColumns[list];
  const nameOf = entryNames[list === 'qualifications' ? 'people' : list] as (
    entry: Entry,
  ) => string;
  const faults: PasteReading['faults'] = [];
  const entries = new Map<string, { row: number; entry: Entry }>();
  let nameAbove: unknown;

  function valuesOf(cells: string[], complain: Complain) {
    const values: Entry = {};
    for (const [at, field] of fields.entries()) {
      const cell = cells[at] ?? '';
      if (!field || isBlank(plain(cell), field)) continue;
      const { read, expected = '' } = kinds[field] ?? {};
      values[field] = read ? read(plain(cell), headers[at] ?? '', unit ?? '元') : cell;
      if (values[field] === undefined) complain(field, expected);
    }
    return values;
  }

  function take({ row, cells }: Row) {
    const before = faults.length;
    const complain: Complain = (field, why) => {
      const at = fields.indexOf(field);
      const place = at < 0 ? '' : ` ${columnLetter(at)} 列`;
      const cell = cells[at] ? `“${cells[at].slice(0, 30)}”` : '';
      faults.push({
        row,
        message: `第 ${row} 行${place}（${labels[field] ?? '专业'}）${cell}：${why}`,
      });
    };
    const values = valuesOf(cells, complain);
    // A name in merged cells is copied to the first of its rows only.
    if (list === 'people' && values.discipline) values.name ??= nameAbove;
    nameAbove = values.name;
    if ('name' in labels) values.name ??= '';

    const entry = entryMakers[list](values, complain);
    if (list !== 'registrations' || faults.length === before)
      for (const { path, message } of entryShapes[list].safeParse(entry).error?.issues ?? [])
        complain(String(path[0]), message);
    if (faults.length > before) return;

    const name = nameOf(entry);
    const earlier = entries.get(name);
    if (!earlier) entries.set(name, { row, entry });
    else if (list === 'people') earlier.entry = samePerson(earlier.entry, entry);
    else complain('name' in labels ? 'name' : 'province', `与第 ${earlier.row} 行重复`);
  }

  layout.rows.forEach(take);
  return { fields, heads, unit, entries: [...entries.values()].map(({ entry }) => entry), faults };
}
