import { importKind, type ImportField, type ImportKind } from '@tw/contract-intake';
import type { Shape } from './cell-shapes';
import { fieldRules, wholeNames } from './field-rules';
import { withoutMoneyLabel } from './money-labels';
import { keyOf, unknownWord, withoutBrackets, wordsIn } from './name-words';

/** From the surest. A `partial` name has words that are not known. */
export const certainties = ['clear', 'vague', 'byCells', 'partial'] as const;

/** One thing that a column of some name may be. */
export interface Meaning {
  field: ImportField;
  shape: Shape;
  certainty: (typeof certainties)[number];
  /** Of a field's columns, the lowest is read first. */
  rank: number;
  /** It holds only in a table with this field. */
  beside?: ImportField;
}

function compiled(written: string) {
  const [, mark, needed = '', allowed = '', beside, shape] =
    /^([~?]?)([^[+@]*)(?:\[(.*)\])? ?(?:\+(\w+))? ?(?:@(\w+))?$/.exec(written) ?? [];
  const needs = needed
    .trim()
    .split(' ')
    .map((group) => group.split('|'));
  return {
    needs,
    allows: new Set([...needs.flat(), ...allowed.split(' '), 'text']),
    certainty: mark === '~' ? 'vague' : mark === '?' ? 'byCells' : 'clear',
    ...(shape && { shape: shape as Shape }),
    beside: beside as ImportField | undefined,
  } as const;
}

export const importKinds = importKind.options;
export const fieldsOf = (kind: ImportKind) => Object.keys(fieldRules[kind]) as ImportField[];
export const shapeOf = (kind: ImportKind, field: ImportField) =>
  fieldRules[kind][field]?.[0] ?? 'any';

const rules = new Map(
  importKinds.map((kind) => [
    kind,
    fieldsOf(kind).flatMap((field) =>
      (fieldRules[kind][field] ?? [])
        .slice(1)
        .map((rule, rank) => ({ field, shape: shapeOf(kind, field), rank, ...compiled(rule) })),
    ),
  ]),
);

/** With a word that is not known, these say too little: 验收时间 is no date of publication. */
const commonWord =
  /^(time|name|amount|number|party|firm|notice|project|tender|content|detail|text|end|summary)$/;

function byWords(name: string, kind: ImportKind): Meaning[] {
  const words = wordsIn(name);
  const known = words.filter((word) => word !== unknownWord);
  const isPartial = known.length < words.length;
  // The last word says what a thing is: 预算科目 is no budget.
  if (isPartial && (words.at(-1) === unknownWord || known.every((word) => commonWord.test(word))))
    return [];
  return (rules.get(kind) ?? [])
    .filter(({ certainty, needs }) => !isPartial || certainty === 'clear' || needs.length > 1)
    .filter(({ needs }) => needs.every((group) => group.some((word) => known.includes(word))))
    .filter(({ allows }) => known.every((word) => allows.has(word)))
    .map(({ field, shape, rank, certainty, beside }) => ({
      ...{ field, shape, beside, rank: rank + known.length / 100 },
      certainty: isPartial ? 'partial' : certainty,
    }));
}

function byWholeName(name: string, kind: ImportKind): Meaning[] {
  return fieldsOf(kind)
    .filter((field) =>
      [field, ...(wholeNames[field]?.split(' ') ?? [])].map(keyOf).includes(keyOf(name)),
    )
    .map((field) => ({ field, shape: shapeOf(kind, field), certainty: 'clear', rank: -1 }));
}

/** A longer text is a value that stands where a header was looked for. */
export const longestName = 60;
const known = new Map<string, Meaning[]>();

/** What a column of this name may be, likeliest first. A remark in brackets counts where it makes sense. */
export function meaningsOf(name: string, kind: ImportKind) {
  if (name.length > longestName) return [];
  const key = `${kind} ${name}`;
  let meanings = known.get(key);
  if (meanings) return meanings;
  const plain = withoutMoneyLabel(name.normalize('NFKC'));
  const [whole = [], bare = []] = [plain, withoutBrackets(plain)].map((each) =>
    [...byWholeName(each, kind), ...byWords(each, kind)].sort(
      (a, b) => certainties.indexOf(a.certainty) - certainties.indexOf(b.certainty),
    ),
  );
  meanings = whole.some(({ certainty }) => certainty !== 'partial') ? whole : [...bare, ...whole];
  if (known.size === 10_000) known.clear();
  known.set(key, meanings);
  return meanings;
}

/** The field of this name, in any case or spelling, among those of any kind. */
export const findField = (name: string) =>
  importKinds.flatMap(fieldsOf).find((field) => keyOf(field) === keyOf(name));
