import { z } from 'zod';
import { demand, describeDemand } from './demands';
import { doubt } from './doubts';
import { factFields, formatFact, type DeclaredFacts, type FactName } from './fact-fields';
import { formatMoney } from './money';
import { gateLabels, requirements, terms, type Requirements, type Terms } from './notice-facts';

type PathOf<Type> = Extract<
  Extract<DeclaredFacts[FactName], { type: Type }>['path'],
  keyof Terms | `${keyof Terms}.${string}`
>;

/** The declared facts that are terms of a lot. A later notice never changes a choice, such as the kind of work. */
const declared = Object.values(factFields).filter(
  ({ path, type }) => type !== 'choice' && path.replace(/\..*/, '') in terms.shape,
);
const pathsOf = <Type extends string>(...types: Type[]) =>
  declared
    .filter(({ type }) => types.includes(type as Type))
    .map(({ path }) => path as PathOf<Type>);

const changeOf = <Field extends string, Value extends z.ZodType>(fields: Field[], value: Value) =>
  z.object({
    /** Null where it holds for every lot. For the budget of several lots, null is their total. */
    lot: z.string().nullable(),
    field: z.enum(fields),
    from: value.nullable(),
    to: value.nullable(),
    /** Given where the new value is doubtful, and `to` therefore null. */
    doubt: doubt.optional(),
  });

/** One thing that changed in the terms of a call. `field` is its path in them. */
export const termChange = z.union([
  changeOf(pathsOf('time', 'money', 'count'), z.number()),
  changeOf(pathsOf('line', 'words'), z.string()),
  changeOf(pathsOf('flag'), z.boolean()),
  changeOf(['requirements.demand'], demand),
  changeOf(['requirements.manager'], requirements.shape.manager.unwrap()),
  changeOf(['requirements.track'], requirements.shape.track.unwrap()),
]);
export type TermChange = z.output<typeof termChange>;
export type TermField = TermChange['field'];

const describeManager = ({ specialties, grade }: NonNullable<Requirements['manager']>) =>
  `${specialties.join('或')}${grade ?? ''}注册建造师`;

const describeTrack = ({ what, minFen, years }: NonNullable<Requirements['track']>) =>
  [years && `近 ${years} 年`, minFen && `${formatMoney(minFen)}以上`, what ?? '类似项目']
    .filter(Boolean)
    .join(' ');

/** Every term that can change, with its name and how a value of it reads. */
export const termFields = {
  ...Object.fromEntries(
    declared.map((field) => [
      field.path,
      { label: field.label, format: (value: unknown) => formatFact(field, value) },
    ]),
  ),
  'requirements.demand': { label: '资质要求', format: describeDemand },
  'requirements.manager': { label: gateLabels.projectManager, format: describeManager },
  'requirements.track': { label: gateLabels.pastWork, format: describeTrack },
} as Record<TermField, { label: string; format(value: unknown): string }>;

/** The change that sets a lot's term, or with no lot the notice's own. */
export const changeOfTerm = (changes: TermChange[], field: string | null, lot: string | null) =>
  changes.find(
    (one) =>
      one.field === field && (one.lot === lot || (one.lot === null && field !== 'budgetFen')),
  );

/** A change in words. `from` is null where nothing was known before. */
export function wordsOfChange({ lot, field, from, to, doubt }: TermChange) {
  const { label, format } = termFields[field];
  const readings = doubt?.readings.map(({ value }) => format(value)).join(' 或 ');
  return {
    label: lot === null ? label : `${lot} ${label}`,
    from: from === null || field === 'suspended' ? null : format(from),
    to: to !== null ? format(to) : readings ? `待核（${readings}）` : '见原文',
  };
}

/** `二标段 投标截止 由 2026-03-20 09:30 改为 2026-03-27 09:30` */
export function describeChange(change: TermChange) {
  const { label, from, to } = wordsOfChange(change);
  return from === null ? `${label}：${to}` : `${label} 由 ${from} 改为 ${to}`;
}
