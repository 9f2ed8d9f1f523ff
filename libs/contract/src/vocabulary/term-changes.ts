import { z } from 'zod';
import { demand, describeDemand } from './demands';
import { doubt } from './doubts';
import { formatMoney } from './money';
import { gate, gateLabels, requirements, type Requirements, type Terms } from './notice-facts';
import { deadlineLabels, deadlineName, type DeadlineName } from './notice-terms';
import { shanghaiMinute } from './shanghai-time';

const timeFields = deadlineName.options.map((name) => `deadlines.${name}` as const);
const wordFields = gate.options.map((name) => `requirements.${name}` as const);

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
  changeOf([...timeFields, 'budgetFen', 'depositFen', 'periodDays'], z.number()),
  changeOf(['scope', ...wordFields], z.string()),
  changeOf(['suspended', 'requirements.consortiumAllowed'], z.boolean()),
  changeOf(['requirements.demand'], demand),
  changeOf(['requirements.manager'], requirements.shape.manager.unwrap()),
  changeOf(['requirements.track'], requirements.shape.track.unwrap()),
]);
export type TermChange = z.output<typeof termChange>;
export type TermField = TermChange['field'];

type ValueOf<Field extends TermField> = NonNullable<
  Field extends `deadlines.${DeadlineName}`
    ? number
    : Field extends `requirements.${infer Name extends keyof Requirements}`
      ? Requirements[Name]
      : Field extends keyof Terms
        ? Terms[Field]
        : never
>;

/** Midnight stands for a day with no hour given. */
const formatTime = (at: number) => shanghaiMinute(at).replace(/ 00:00$/, '');
const time = (name: DeadlineName) => ({ label: deadlineLabels[name], format: formatTime });
const words = (label: string) => ({ label, format: (text: string) => text });

/** Every term that can change, in the order of telling, with its name and how a value of it reads. */
export const termFields: {
  [Field in TermField]: { label: string; format: (value: ValueOf<Field>) => string };
} = {
  suspended: { label: '招标状态', format: (suspended) => (suspended ? '暂停' : '恢复') },
  'deadlines.documents': time('documents'),
  'deadlines.siteVisit': time('siteVisit'),
  'deadlines.questions': time('questions'),
  'deadlines.deposit': time('deposit'),
  'deadlines.bids': time('bids'),
  'deadlines.opening': time('opening'),
  budgetFen: { label: '预算', format: formatMoney },
  depositFen: { label: '保证金', format: (fen) => (fen === 0 ? '不收取' : formatMoney(fen)) },
  periodDays: { label: '工期', format: (days) => `${days} 天` },
  scope: words('招标范围'),
  'requirements.demand': { label: '资质要求', format: describeDemand },
  'requirements.consortiumAllowed': {
    label: '联合体',
    format: (allowed) => (allowed ? '接受' : '不接受'),
  },
  'requirements.manager': {
    label: gateLabels.projectManager,
    format: ({ specialties, grade }) => `${specialties.join('或')}${grade ?? ''}注册建造师`,
  },
  'requirements.track': {
    label: gateLabels.pastWork,
    format: ({ what, minFen, years }) =>
      [years && `近 ${years} 年`, minFen && `${formatMoney(minFen)}以上`, what ?? '类似项目']
        .filter(Boolean)
        .join(' '),
  },
  'requirements.projectManager': words(gateLabels.projectManager),
  'requirements.technicalLead': words(gateLabels.technicalLead),
  'requirements.safetyLicence': words(gateLabels.safetyLicence),
  'requirements.pastWork': words(gateLabels.pastWork),
  'requirements.credit': words(gateLabels.credit),
  'requirements.localRegistration': words(gateLabels.localRegistration),
};

/** A change in words. `from` is null where nothing was known before. */
export function wordsOfChange({ lot, field, from, to, doubt }: TermChange) {
  const { label, format } = termFields[field] as {
    label: string;
    format: (value: unknown) => string;
  };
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
