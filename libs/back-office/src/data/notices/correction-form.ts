import {
  type Award,
  type CuratedNotice,
  deadlineLabels,
  deadlineName,
  type DeadlineName,
  industry,
  type NoticeCorrection,
  procurementMethod,
  provinces,
  shanghaiMinute,
  workType,
} from '@tw/contract';
import type { Field } from '@tw/ui';
import { kindLabels } from '../kind-labels';
import { labelledBySelf } from '../labelled-by-self';

export type CorrectionForm = Record<string, string | number | string[] | null>;

const orUnknown = (values: readonly string[]) =>
  ({ kind: 'choice', choices: { '': '未知', ...labelledBySelf(values) } }) as const;

const plainFields = [
  { name: 'kind', label: '公告类型', kind: 'choice', choices: kindLabels },
  { name: 'projectNo', label: '项目编号' },
  { name: 'buyer', label: '招标人' },
  { name: 'agent', label: '代理机构' },
  { name: 'province', label: '省份', ...orUnknown(provinces) },
  { name: 'city', label: '城市（全称）' },
  { name: 'county', label: '区县' },
  { name: 'industry', label: '行业', ...orUnknown(industry.options) },
  { name: 'workType', label: '招标类型', ...orUnknown(workType.options) },
  { name: 'method', label: '招标方式', ...orUnknown(procurementMethod.options) },
  { name: 'budgetFen', label: '预算（元）', kind: 'yuan' },
  { name: 'depositFen', label: '保证金（元）', kind: 'yuan' },
  { name: 'awardFen', label: '中标金额（元）', kind: 'yuan' },
] as const;

const times = { publishedAt: '发布时间', ...deadlineLabels };
const offerLists = { awards: '中标人', candidates: '中标候选人' } as const;

export const correctedLabels: Record<string, string> = {
  title: '标题',
  deadlines: '各截止时间',
  ...times,
  ...offerLists,
  ...Object.fromEntries(plainFields.map(({ name, label }) => [name, label])),
};

export const fieldsFor = ({ corrected }: CuratedNotice): Field<CorrectionForm>[] => [
  { name: 'title', label: '标题', required: true, maxLength: 500 },
  ...plainFields.map((field) => ({ ...field, half: true })),
  ...Object.entries(times).map(
    ([name, label]) => ({ name, label, kind: 'time', half: true }) as const,
  ),
  ...Object.entries(offerLists).map(
    ([name, label]) =>
      ({ name, label, kind: 'lines', hint: '每行一家，联合体成员用 + 连接' }) as const,
  ),
  ...(corrected.length === 0
    ? []
    : [
        {
          name: 'withdraw',
          label: '已更正过的字段（勾选则恢复为来源的值）',
          kind: 'choices',
          choices: Object.fromEntries(
            corrected.map((name) => [name, correctedLabels[name] ?? name]),
          ),
        } as const,
      ]),
];

const timeText = (at: number | null) => (at === null ? '' : shanghaiMinute(at).replace(' ', 'T'));
const timeOf = (text: unknown) => (text ? Date.parse(`${String(text)}:00+08:00`) : null);
const bidderText = ({ members }: Pick<Award, 'members'>) => members.join(' + ');

export const formOf = ({ title, publishedAt, facts }: CuratedNotice): CorrectionForm => ({
  title,
  ...Object.fromEntries(plainFields.map(({ name }) => [name, facts[name]])),
  publishedAt: timeText(publishedAt),
  ...Object.fromEntries(
    deadlineName.options.map((name) => [name, timeText(facts.deadlines[name])]),
  ),
  awards: facts.awards.map(bidderText).join('\n'),
  candidates: facts.candidates.map(bidderText).join('\n'),
  withdraw: [],
  reason: '',
});

/** A line keeps the lot, price and rank of the bidder that it names, or else of the one that it respells. */
function offersOf<Offer extends Award>(text: unknown, known: Offer[]) {
  const lines = String(text)
    .split('\n')
    .map((line) => line.split(/[+＋]/).flatMap((name) => name.trim() || []))
    .filter((members) => members.length > 0);
  const unclaimed = new Set(known);
  const named = lines.map((members) => {
    const same = [...unclaimed].find((offer) => bidderText(offer) === bidderText({ members }));
    if (same) unclaimed.delete(same);
    return same;
  });
  const respelled = lines.length === known.length ? [...unclaimed] : [];
  return lines.map((members, at) => ({ ...(named[at] ?? respelled.shift()), members }));
}

/** Only what was changed, so that the other fields go on following their sources. */
export function correctionOf(notice: CuratedNotice, form: CorrectionForm) {
  const before = formOf(notice);
  const valueIn = (values: CorrectionForm, name: string) => {
    const value = values[name];
    return (typeof value === 'string' ? value.trim() || null : value) ?? null;
  };
  const isChanged = (name: string) => valueIn(form, name) !== valueIn(before, name);
  const plain = ['title', ...plainFields.map(({ name }) => name)].filter(isChanged);
  const moved: DeadlineName[] = deadlineName.options.filter(isChanged);

  return {
    ...Object.fromEntries(plain.map((name) => [name, valueIn(form, name)])),
    ...(isChanged('publishedAt') && { publishedAt: timeOf(form.publishedAt) }),
    ...(moved.length > 0 && {
      deadlines: Object.fromEntries(moved.map((name) => [name, timeOf(form[name])])),
    }),
    ...(isChanged('awards') && { awards: offersOf(form.awards, notice.facts.awards) }),
    ...(isChanged('candidates') && {
      candidates: offersOf(form.candidates, notice.facts.candidates),
    }),
  } as NoticeCorrection;
}
