import type { ImportField, ImportKind } from '@tw/contract-intake';
import { belies, shows } from './cell-shapes';
import { telltales } from './field-rules';
import { withoutMoneyLabel } from './money-labels';
import {
  certainties,
  fieldsOf,
  longestName,
  type Meaning,
  meaningsOf,
  shapeOf,
} from './name-meanings';
import { keyOf, unknownWord, withoutBrackets, wordsIn } from './name-words';

/** The filled cells of a column's first rows, as text. */
export type CellsOf = (name: string) => readonly string[];

export interface Mapping {
  as?: ImportKind;
  /** A column's name for each field that cannot be guessed. */
  map?: Partial<Record<ImportField, string>>;
  /** Columns to leave out, by their exact names. */
  ignore?: string[];
}

export interface Assigned extends Meaning {
  name: string;
  isMapped?: boolean;
}

export function kindOfTable(names: string[], { as, map }: Mapping): ImportKind {
  if (as) return as;
  const keys = names.map((name) => keyOf(name.slice(0, longestName)));
  const kinds = Object.keys(telltales) as (keyof typeof telltales)[];
  const told = kinds.find((kind) => keys.some((key) => telltales[kind].test(key)));
  if (told !== 'qualifications') return told ?? 'notice';
  // A table of notices may name a qualification too, but not a firm in place of a title.
  const isTitle = ({ field, certainty }: Meaning) => field === 'title' && certainty === 'clear';
  return (map?.title ?? names.some((name) => meaningsOf(name, 'notice').some(isTitle)))
    ? 'notice'
    : told;
}

function mappedColumns(names: string[], kind: ImportKind, map: Mapping['map'] = {}) {
  return fieldsOf(kind).flatMap((field): Assigned[] => {
    const wanted = map[field];
    if (wanted === undefined) return [];
    const isLike = (name: string) =>
      [name, withoutMoneyLabel(name.normalize('NFKC')), withoutBrackets(name)]
        .map(keyOf)
        .includes(keyOf(wanted));
    const name =
      names.find((each) => each === wanted) ??
      names.find((each) => each.length <= longestName && isLike(each));
    const shape = shapeOf(kind, field);
    return name === undefined
      ? []
      : [{ name, field, shape, certainty: 'clear', rank: 0, isMapped: true }];
  });
}

/** What cells alone can tell, where the name says nothing against it. */
function byCellsAlone(name: string, kind: ImportKind): Meaning[] {
  if (kind === 'qualifications' || name.length > longestName) return [];
  const words = wordsIn(name);
  const isAll = (allowed: RegExp) =>
    words.every((word) => word === unknownWord || allowed.test(word));
  const fields: ImportField[] = [];
  if (
    isAll(
      /^(source|detail|page|notice|project|tender|content|body|html|address|url|nameless|text)$/,
    )
  )
    fields.push('url');
  if (isAll(/^(name|notice|project|tender|title|nameless|text)$/)) fields.push('title');
  if (!words.includes(unknownWord) && isAll(/^(nameless|text)$/))
    fields.push('publishedAt', 'text');
  return fields.map((field) => ({
    field,
    shape: shapeOf(kind, field),
    certainty: 'partial',
    rank: 50,
  }));
}

const isNamed = ({ certainty }: Meaning) => certainty === 'clear' || certainty === 'vague';
const sureness = ({ certainty }: Meaning) => certainties.indexOf(certainty);

/** The columns that give a field, best first, and those whose cells are not what their names say. */
export function assignFields(
  names: string[],
  kind: ImportKind,
  map: Mapping['map'],
  cellsOf: CellsOf,
) {
  const mapped = mappedColumns(names, kind, map);
  const open = names.filter((name) => !mapped.some((one) => one.name === name));
  const belied: Assigned[] = [];

  function choose(name: string, present: ImportField[]): Assigned[] {
    const cells = cellsOf(name);
    const meanings = [
      ...meaningsOf(name, kind),
      ...(cells.length > 0 ? byCellsAlone(name, kind) : []),
    ]
      .filter(({ field }) => map?.[field] === undefined)
      .filter(({ beside }) => !beside || present.includes(beside));
    const fitting = meanings.filter((one) =>
      isNamed(one) ? !belies(cells, one.shape) : shows(cells, one.shape),
    );
    // 标段编号 is a project's number or a lot's, and only its cells tell which.
    const shown = fitting.find(({ field }) => field === 'projectNo' && fitting[0]?.field === 'lot');
    const chosen = shown ?? fitting[0];
    if (!chosen && meanings[0]?.certainty === 'clear') belied.push({ name, ...meanings[0] });
    return chosen ? [{ name, ...chosen }] : [];
  }

  const present = [...mapped, ...open.flatMap((name) => choose(name, []))].map(
    ({ field }) => field,
  );
  belied.length = 0;
  const chosen = open.flatMap((name) => choose(name, present));
  const isOutdone = (one: Assigned) =>
    chosen.some(
      (other) =>
        other.field === one.field &&
        sureness(other) < sureness(one) &&
        (cellsOf(other.name).length > 0 || cellsOf(one.name).length === 0),
    );
  const isContested = (one: Assigned) =>
    one.certainty === 'partial' &&
    one.field !== 'url' &&
    chosen.some(
      (other) => other !== one && other.field === one.field && other.certainty === 'partial',
    );
  const assigned = [
    ...mapped,
    ...chosen.filter((one) => !isOutdone(one) && !isContested(one)),
  ].sort((a, b) => sureness(a) - sureness(b) || a.rank - b.rank);

  // A table of lots may name nothing else.
  const lotName = assigned.find(
    ({ field, name }) => field === 'lot' && wordsIn(name).includes('name'),
  );
  if (lotName && !assigned.some(({ field }) => field === 'title')) lotName.field = 'title';
  return { assigned, belied };
}
