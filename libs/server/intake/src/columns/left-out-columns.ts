import type { ImportField, ImportKind } from '@tw/contract-intake';
import { problem } from '../problems/import-problems';
import { shareOf, shows } from './cell-shapes';
import type { Assigned, CellsOf } from './column-fields';
import { longestName } from './name-meanings';
import { wordsIn } from './name-words';

interface Planned {
  kind: ImportKind;
  fields: ReadonlyMap<ImportField, unknown>;
  cellsOf: CellsOf;
}

/** Cells of each shape are worth a word while one of these fields has no column. */
const wanted = {
  link: [['url']],
  sum: [
    ['budget', 'amount'],
    ['award', 'amount'],
  ],
  time: [['publishedAt'], ['deadline', 'winners', 'stage']],
  firm: [['buyer'], ['winners', 'candidates']],
  body: [['text', 'html']],
} satisfies Record<string, ImportField[][]>;

const looks = Object.keys(wanted) as (keyof typeof wanted)[];

const isNumber = (text: string) => /^\d+$|^\d*\.\d+$/.test(text);
const isMoney = (text: string) => /\d[万亿]?元|\d万|\d{4}\.\d\d$/.test(text);

function lookOf(words: string[], cells: readonly string[]) {
  // Any number could be a sum or a date, so its name or its unit must say so too.
  const isNumeric = shareOf(cells, isNumber) > 0.5;
  const speaksOf = (pattern: RegExp) => words.some((word) => pattern.test(word));
  const isLikely = {
    sum: speaksOf(/amount|budget|ceiling|invest|fund/) || shareOf(cells, isMoney) > 0.5,
    time: !isNumeric || speaksOf(/time/),
  };
  return looks.find(
    (look) => shows(cells, look) && (look === 'sum' || look === 'time' ? isLikely[look] : true),
  );
}

/** Warnings of the unused columns that a person would miss. */
export function leftOutColumns(
  unused: string[],
  belied: Assigned[],
  { kind, fields, cellsOf }: Planned,
) {
  return unused.flatMap((column) => {
    const cells = cellsOf(column);
    const text = cells[0]?.slice(0, 100);
    if (text === undefined) return [];
    const named = belied.find(({ name }) => name === column);
    if (named)
      return fields.has(named.field)
        ? []
        : problem('columnBelied', { column, text, field: named.field });

    const words = wordsIn(column.slice(0, longestName));
    const look = kind === 'qualifications' ? undefined : lookOf(words, cells);
    if (!look) return [];
    const lacks = (group: ImportField[]) => !group.some((field) => fields.has(field));
    const isAside = words.some((word) =>
      /^(aside|site|type|id|number|start|update|address|contact)$/.test(word),
    );
    const isMissed = isAside ? look === 'time' && lacks(['publishedAt']) : wanted[look].some(lacks);
    return isMissed ? problem('columnLeftOut', { column, text, look }) : [];
  });
}
