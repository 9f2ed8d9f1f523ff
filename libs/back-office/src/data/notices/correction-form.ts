import type { CuratedNotice, NoticeCorrection, ReadClauses } from '@tw/contract-curation';
import type { Field } from '@tw/ui/forms';
import {
  describeDemand,
  factFields,
  factsFrom,
  labelAt,
  labelWithUnit,
  shanghaiMinute,
  terms,
  valueAt,
  type FactField,
  type Requirements,
} from '@tw/vocabulary';
import { offerLines, offersOf, totalOf } from './offer-lines';

/** What is typed, by the path of each fact. */
export type CorrectionForm = Record<string, string | number | string[] | null>;

type Editable = Omit<FactField, 'path'> & { path: string };

const published: Editable = { path: 'publishedAt', label: '发布时间', type: 'time' };
const ofProjects = ['stage', 'projectType'];
const isTerm = ({ path }: Editable) => path.replace(/\..*/, '') in terms.shape;

/** The facts of a notice, or with a lot's name the terms of that lot. Passages come last, as they take a whole line. */
function editable({ collection }: CuratedNotice, lot: string | null): Editable[] {
  const own = [published, ...Object.values(factFields)].filter((field) =>
    lot === null ? collection !== 'notice' || !ofProjects.includes(field.path) : isTerm(field),
  );
  return own.toSorted((a, b) => Number(a.type === 'words') - Number(b.type === 'words'));
}

function inputOf(field: FactField, blank: string): Partial<Field<CorrectionForm>> {
  const unknown: Record<string, string> = field.path === 'kind' ? {} : { '': blank };
  if (field.type === 'choice') return { kind: 'choice', choices: { ...unknown, ...field.choices } };
  if (field.type === 'flag')
    return { kind: 'choice', choices: { ...unknown, true: field.yes, false: field.no } };
  const kinds = {
    money: 'yuan',
    count: 'number',
    time: 'time',
    line: 'text',
    words: 'text',
  } as const;
  return { kind: kinds[field.type] };
}

const demandPath = 'requirements.demand';
const offerLists = { awards: '中标人', candidates: '中标候选人' } as const;

export function fieldsFor(notice: CuratedNotice, lot: string | null): Field<CorrectionForm>[] {
  const facts = (editable(notice, lot) as FactField[]).map((field) => ({
    name: field.path,
    label: labelWithUnit(field),
    half: field.type !== 'words',
    ...inputOf(field, lot === null ? '未知' : '同整个公告'),
  }));
  const demand = { name: demandPath, label: '资质要求', kind: 'lines', maxLength: 500 } as const;
  if (lot !== null) return [demand, ...facts];

  const choices = Object.fromEntries(notice.corrected.map((name) => [name, labelAt(name) ?? name]));
  const label = '已更正过的字段（勾选则恢复为来源的值）';
  return [
    { name: 'title', label: '标题', required: true, maxLength: 500 },
    ...facts,
    demand,
    ...Object.entries(offerLists).map(([name, label]) => ({
      name,
      label,
      kind: 'lines' as const,
      hint: `每行一家：名称 | 标段 | 金额（元）或费率${name === 'candidates' ? ' | 名次' : ''}。联合体成员用 + 连接`,
    })),
    ...(notice.corrected.length > 0
      ? [{ name: 'withdraw', label, kind: 'choices' as const, choices }]
      : []),
  ];
}

function typed({ type }: Editable, value: unknown) {
  if (value === null) return type === 'money' || type === 'count' ? null : '';
  if (type === 'time') return shanghaiMinute(Number(value)).replace(' ', 'T');
  return typeof value === 'number' ? value : String(value);
}

function meant({ type }: Editable, value: unknown) {
  if (value === null) return null;
  if (type === 'time') return Date.parse(`${String(value)}:00+08:00`);
  return type === 'flag' ? value === 'true' : value;
}

const heldIn = ({ facts, publishedAt }: CuratedNotice, lot: string | null) =>
  lot === null ? { ...facts, publishedAt } : (facts.lots.find(({ name }) => name === lot) ?? {});

export function formOf(notice: CuratedNotice, lot: string | null): CorrectionForm {
  const held = heldIn(notice, lot);
  const demand = valueAt(held, demandPath) as Requirements['demand'];
  return {
    title: notice.title,
    ...Object.fromEntries(
      editable(notice, lot).map((field) => [field.path, typed(field, valueAt(held, field.path))]),
    ),
    [demandPath]: demand ? describeDemand(demand) : '',
    awards: offerLines(notice.facts.awards),
    candidates: offerLines(notice.facts.candidates),
    withdraw: [],
    reason: '',
  };
}

const valueIn = (form: CorrectionForm, name: string) => {
  const value = form[name];
  return (typeof value === 'string' ? value.trim() || null : value) ?? null;
};

/** The clauses that the server reads, and the fact that it makes of each. */
export const clauses = { demand: 'demand', projectManager: 'manager', pastWork: 'track' } as const;

/** The words of those clauses that have been changed. */
export const changedClauses = (before: CorrectionForm, form: CorrectionForm) =>
  Object.fromEntries(
    Object.keys(clauses).flatMap((name) => {
      const [was, is] = [before, form].map((one) => valueIn(one, `requirements.${name}`));
      return was === is || is == null ? [] : [[name, String(is)]];
    }),
  );

/** Only what was changed, so that the other fields go on following their sources. */
export function correctionOf(
  notice: CuratedNotice,
  lot: string | null,
  form: CorrectionForm,
  read: Partial<ReadClauses> = {},
) {
  const before = formOf(notice, lot);
  const isChanged = (name: string) => valueIn(form, name) !== valueIn(before, name);
  const waived = (valueAt(heldIn(notice, lot), 'requirements.waived') ?? []) as string[];
  const stillWaived = waived.filter((gate) => !isChanged(`requirements.${gate}`));
  const values: [string, unknown][] = [
    ...editable(notice, lot)
      .filter(({ path }) => isChanged(path))
      .map((field): [string, unknown] => [field.path, meant(field, valueIn(form, field.path))]),
    ...Object.entries(clauses)
      .filter(([clause]) => isChanged(`requirements.${clause}`))
      .map(([, fact]): [string, unknown] => [`requirements.${fact}`, read[fact] ?? null]),
  ];
  if (stillWaived.length < waived.length) values.push(['requirements.waived', stillWaived]);
  if (lot !== null) return { lots: [{ ...factsFrom(values), name: lot }] } as NoticeCorrection;

  if (isChanged('title')) values.push(['title', valueIn(form, 'title')]);
  if (isChanged('candidates')) values.push(['candidates', offersOf(String(form.candidates), true)]);
  if (isChanged('awards')) {
    const awards = offersOf(String(form.awards), false);
    values.push(['awards', awards]);
    const total = totalOf(awards);
    if (!isChanged('awardFen') && total !== null && total !== totalOf(notice.facts.awards))
      values.push(['awardFen', total]);
  }
  return factsFrom(values) as NoticeCorrection;
}
