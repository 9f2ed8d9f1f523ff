import type { ImportField, ImportKind } from '@tw/contract-intake';
import { bestByCells, byCellsAlone } from './cell-meanings';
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
import { keyOf, withoutBrackets, wordsIn } from './name-words';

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

const isNamed = ({ certainty }: Meaning) => certainty === 'clear' || certainty === 'vague';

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

  /** Those of a name's meanings that its cells bear out, and first those that they show. */
  function fitting(name: string): Assigned[] {
    const cells = cellsOf(name);
    const named = meaningsOf(name, kind).filter(({ field }) => map?.[field] === undefined);
    const unnamed = cells.length > 0 ? byCellsAlone(name, kind) : [];
    const shown = named.filter(({ shape }) => shows(cells, shape));
    const possible = named.filter((one) => isNamed(one) && !belies(cells, one.shape));
    const guessed = unnamed.filter(
      ({ field, shape }) => map?.[field] === undefined && shows(cells, shape),
    );
    if (named[0]?.certainty === 'clear' && possible[0] !== named[0])
      belied.push({ name, ...named[0] });
    return [...shown, ...possible, ...guessed].map((one) => ({ name, ...one }));
  }

  const sureness = ({ name, certainty, shape }: Assigned) =>
    certainty === 'vague' && !shows(cellsOf(name), shape) ? 2.5 : certainties.indexOf(certainty);
  /** Of two guesses at one field, the cells may tell the better. Otherwise neither is used. */
  function staysBeside({ name, field }: Assigned, other: Assigned) {
    const merit = bestByCells[field];
    if (!merit) return field === 'url';
    const lead = merit(cellsOf(name)) - merit(cellsOf(other.name));
    return (lead || names.indexOf(other.name) - names.indexOf(name)) > 0;
  }
  const isOutdone = (one: Assigned, rivals: Assigned[]) =>
    rivals.some(
      (other) =>
        other.field === one.field &&
        other.name !== one.name &&
        (cellsOf(other.name).length > 0 || cellsOf(one.name).length === 0) &&
        (sureness(other) < sureness(one) ||
          (one.certainty === 'partial' && !staysBeside(one, other))),
    );

  // A column whose first meaning another has taken may still have a second.
  const options = open.map(fitting);
  const firsts = options.flatMap((own) => own.find(({ beside }) => !beside) ?? []);
  const present = [...mapped, ...firsts].map(({ field }) => field);
  const chosen = options.flatMap(
    (own) =>
      own.find((one) => (!one.beside || present.includes(one.beside)) && !isOutdone(one, firsts)) ??
      [],
  );
  const assigned = [...mapped, ...chosen.filter((one) => !isOutdone(one, chosen))].sort(
    (a, b) => sureness(a) - sureness(b) || a.rank - b.rank,
  );

  // A table of lots may name nothing else.
  const lotName = assigned.find(
    ({ field, name }) => field === 'lot' && wordsIn(name).includes('name'),
  );
  if (lotName && !assigned.some(({ field }) => field === 'title')) lotName.field = 'title';
  return { assigned, belied };
}
