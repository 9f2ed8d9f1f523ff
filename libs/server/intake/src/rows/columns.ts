import { type AmountUnit, amountUnitIn } from '@tw/notice-reader';
import { columnNames, type Field, type ImportKind, importKinds, telltales } from './column-names';

interface Column {
  name: string;
  /** The unit of money in its name. */
  unit: AmountUnit | null;
}

/** What a set of column names means. */
export interface ColumnPlan {
  kind: ImportKind;
  /** Each field's columns, best first. */
  fields: Map<Field, Column[]>;
  unknown: string[];
}

export interface ColumnChoices {
  as?: ImportKind;
  /** A column's name for each field that cannot be guessed. */
  map?: Partial<Record<Field, string>>;
  /** Columns to leave out, by their exact names. */
  ignore?: string[];
}

const keyOf = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const englishUnits = { wanyuan: '万元', wan: '万元', yuan: '元', cny: '元', rmb: '元' } as const;
const unitSuffix = /(单位)?(人民币)?((亿|百万|万|千)?元|万|wanyuan|wan|yuan|cny|rmb)(人民币)?$/;

function unitOf(name: string) {
  const english = Object.entries(englishUnits).find(([suffix]) => keyOf(name).endsWith(suffix));
  return english?.[1] ?? (keyOf(name).endsWith('万') ? '万元' : amountUnitIn(name));
}

/** A name as it stands, then without its unit, then without any remark in brackets. */
const spellingsOf = (name: string) => [
  keyOf(name),
  keyOf(name).replace(unitSuffix, ''),
  keyOf(name.normalize('NFKC').replace(/[([【][^)\]】]*[)\]】]/g, '')),
];

const meanings = new Map(
  importKinds.map((kind) => {
    const fields = Object.entries(columnNames[kind]) as [Field, string[]][];
    const named = fields.flatMap(([field, names]) =>
      names.map((name, rank) => [keyOf(name), { field, rank }] as const),
    );
    return [kind, new Map(named.reverse())];
  }),
);

function planAs(kind: ImportKind, names: string[], map: ColumnChoices['map'] = {}): ColumnPlan {
  const mapped = Object.entries(map) as [Field, string][];
  const meaningOf = (name: string) => {
    // A long text is a value that stands where a header was looked for.
    const spellings = name.length > 60 ? [] : spellingsOf(name);
    const field = mapped.find(
      ([field, column]) => field in columnNames[kind] && spellings.includes(keyOf(column)),
    )?.[0];
    if (field) return { field, rank: -1 };
    const guess = spellings.map((key) => meanings.get(kind)?.get(key)).find(Boolean);
    return guess && map[guess.field] === undefined ? guess : undefined;
  };

  const columns = names.map((name) => ({ name, meaning: meaningOf(name) }));
  const fields = new Map<Field, Column[]>();
  for (const { name, meaning } of columns.toSorted(
    (a, b) => (a.meaning?.rank ?? 0) - (b.meaning?.rank ?? 0),
  )) {
    if (meaning)
      fields.set(meaning.field, [
        ...(fields.get(meaning.field) ?? []),
        { name, unit: unitOf(name) },
      ]);
  }
  // A table of lots may name nothing else.
  const lotNames = fields.get('lot')?.filter(({ name }) => name.includes('名称')) ?? [];
  if (!fields.has('title') && lotNames.length > 0) fields.set('title', lotNames).delete('lot');
  return {
    kind,
    fields,
    unknown: columns.filter(({ meaning }) => !meaning).map(({ name }) => name),
  };
}

function kindOf(names: string[], map: ColumnChoices['map']): ImportKind {
  const keys = names.map((name) => keyOf(name.slice(0, 60)));
  const told = importKinds.find(
    (kind) => kind !== 'notice' && telltales[kind].some((name) => keys.includes(keyOf(name))),
  );
  if (told !== 'qualifications') return told ?? 'notice';
  // A table of notices may name a qualification too, but not a firm in place of a title.
  const titles = planAs('notice', names, map).fields.get('title') ?? [];
  return titles.every(({ name }) => columnNames.qualifications.firm.includes(keyOf(name)))
    ? told
    : 'notice';
}

export function planColumns(all: string[], { as, map, ignore }: ColumnChoices) {
  const names = ignore ? all.filter((name) => !ignore.includes(name)) : all;
  return planAs(as ?? kindOf(names, map), names, map);
}

export const requiredField = (kind: ImportKind): Field =>
  kind === 'qualifications' ? 'firm' : 'title';

export function headerScore(names: string[], choices: ColumnChoices) {
  const { kind, fields } = planColumns(names, choices);
  return fields.has(requiredField(kind)) ? fields.size : 0;
}

/** The field of this name, in any case or spelling, among those of any kind. */
export const findField = (name: string) =>
  importKinds
    .flatMap((kind) => Object.keys(columnNames[kind]) as Field[])
    .find((field) => keyOf(field) === keyOf(name));
