import { formatMoney } from './money';
import { gateLabels, type Deadlines, type NoticeFacts, type Requirements } from './notice-facts';
import {
  deadlineLabels,
  evaluationLabels,
  industry,
  noticeKinds,
  procurementMethod,
  workType,
  type Collection,
  type NoticeKind,
} from './notice-terms';
import { provinces } from './regions';
import { shanghaiMinute } from './shanghai-time';

export type FactPath =
  | keyof NoticeFacts
  | 'stage'
  | 'projectType'
  | `deadlines.${keyof Deadlines}`
  | `requirements.${keyof Requirements}`;

type Group = NoticeKind | Exclude<Collection, 'notice'>;

/** A `line` is a name or a code, and `words` are a passage. Money is in fen. */
type FactType =
  | { type: 'line' | 'words' | 'money' | 'time' }
  | { type: 'count'; unit: string; most: number }
  | { type: 'choice'; choices: Readonly<Record<string, string>> }
  | { type: 'flag'; yes: string; no: string };

export type FactField = FactType & {
  /** Where its value is in a notice's facts. */
  path: FactPath;
  label: string;
  /** Its heading in an export, where that is not its label and unit. */
  heading?: string;
  /** The headings under which an imported table may hold it. Where a row has several, the earlier wins. */
  columns?: string;
  /** The notices that should state it, which the page of data quality counts. */
  expectedIn?: readonly Group[] | 'all';
  /** A number that a query can bound, and both indexes therefore hold. */
  ranged?: true;
  /** It helps to decide a bid, so a notice's page lists it under 项目要点. */
  deciding?: true;
};

export const callKinds = ['tender', 'prequalification'] as const;
export const winKinds = ['award', 'contract'] as const;
export const procurementKinds = [
  ...callKinds,
  ...winKinds,
  'amendment',
  'candidates',
  'failed',
] as const;

const among = (values: readonly string[]) =>
  ({ type: 'choice', choices: Object.fromEntries(values.map((one) => [one, one])) }) as const;
const deadline = <Name extends keyof Deadlines>(name: Name) =>
  ({ path: `deadlines.${name}`, label: deadlineLabels[name], type: 'time' }) as const;
const clause = <Name extends keyof typeof gateLabels>(name: Name) =>
  ({ path: `requirements.${name}`, label: gateLabels[name], type: 'words' }) as const;

/**
 * Every fact that is one value, declared once. Its filter, its place in the indexes, its import and
 * export columns, its correction, its fill and its label follow from here. The key names its columns.
 */
const declared = {
  kind: {
    path: 'kind',
    label: '公告类型',
    type: 'choice',
    choices: Object.fromEntries(
      Object.entries(noticeKinds).map(([kind, { label }]) => [kind, label]),
    ),
  },
  province: { path: 'province', label: '省份', ...among(provinces), expectedIn: 'all' },
  city: { path: 'city', label: '城市', type: 'line', expectedIn: 'all' },
  county: { path: 'county', label: '区县', type: 'line' },
  industry: { path: 'industry', label: '行业', ...among(industry.options), expectedIn: 'all' },
  workType: {
    path: 'workType',
    label: '标的类型',
    ...among(workType.options),
    expectedIn: procurementKinds,
  },
  method: {
    path: 'method',
    label: '招标方式',
    ...among(procurementMethod.options),
    expectedIn: procurementKinds,
  },
  projectNo: { path: 'projectNo', label: '项目编号', type: 'line', expectedIn: 'all' },
  buyer: {
    path: 'buyer',
    label: '招标人',
    heading: '招标人/建设单位',
    type: 'line',
    expectedIn: 'all',
  },
  agent: {
    path: 'agent',
    label: '代理机构',
    type: 'line',
    columns:
      'agent agency 代理机构 招标代理 招标代理机构 采购代理机构 招标机构 代理单位 代理公司 代理机构名称',
    expectedIn: procurementKinds,
  },
  budget: {
    path: 'budgetFen',
    label: '预算',
    heading: '预算/总投资（元）',
    type: 'money',
    expectedIn: [...callKinds, 'intention', 'preview', 'approval', 'proposed'],
  },
  estimate: {
    path: 'estimateFen',
    label: '投资估算',
    type: 'money',
    columns: 'estimate 投资估算 估算总投资',
  },
  deposit: {
    path: 'depositFen',
    label: '保证金',
    type: 'money',
    columns: 'deposit 投标保证金 保证金 保证金金额',
  },
  period: {
    path: 'periodDays',
    label: '工期',
    type: 'count',
    unit: '天',
    most: 36_500,
    columns:
      'period period_days 工期 计划工期 总工期 工期_天 工期_日历天 计划工期_天 计划工期_日历天',
    expectedIn: callKinds,
    ranged: true,
    deciding: true,
  },
  scope: { path: 'scope', label: '招标范围', type: 'words', columns: '招标范围', deciding: true },
  funding: {
    path: 'funding',
    label: '资金来源',
    type: 'line',
    columns: 'funding 资金来源',
    deciding: true,
  },
  evaluation: {
    path: 'evaluation',
    label: '评标办法',
    type: 'choice',
    choices: evaluationLabels,
    columns: 'evaluation 评标办法 评标方法',
    deciding: true,
  },
  plannedMonth: { path: 'plannedMonth', label: '预计招标月份', type: 'line' },
  documentsDeadline: { ...deadline('documents'), expectedIn: callKinds },
  siteVisit: { ...deadline('siteVisit'), columns: 'site_visit 现场踏勘 踏勘时间 现场踏勘时间' },
  questionsDeadline: {
    ...deadline('questions'),
    columns: 'questions_deadline 提问截止 提问截止时间',
  },
  depositDeadline: {
    ...deadline('deposit'),
    columns: 'deposit_deadline 保证金截止 保证金截止时间',
  },
  bidsDeadline: { ...deadline('bids'), expectedIn: callKinds },
  opening: {
    ...deadline('opening'),
    heading: '开标时间',
    columns: 'opening opening_time 开标时间 开标日期',
  },
  suspended: { path: 'suspended', label: '招标状态', type: 'flag', yes: '暂停', no: '恢复' },
  consortium: {
    path: 'requirements.consortiumAllowed',
    label: '联合体',
    type: 'flag',
    yes: '接受',
    no: '不接受',
  },
  projectManager: clause('projectManager'),
  technicalLead: clause('technicalLead'),
  safetyLicence: clause('safetyLicence'),
  pastWork: clause('pastWork'),
  credit: clause('credit'),
  localRegistration: clause('localRegistration'),
  award: { path: 'awardFen', label: '中标金额', type: 'money' },
  awardRate: { path: 'awardRate', label: '中标费率', type: 'line' },
  projectType: { path: 'projectType', label: '审批事项/项目类型', type: 'line' },
  stage: { path: 'stage', label: '审批结果/项目阶段', type: 'line' },
} as const satisfies Record<string, FactField>;

export type DeclaredFacts = typeof declared;
export type FactName = keyof DeclaredFacts;

/** The names of the facts that are declared with `Trait`. */
export type FactWith<Trait> = {
  [Name in FactName]: DeclaredFacts[Name] extends Trait ? Name : never;
}[FactName];

export const factFields: Record<FactName, FactField> = declared;
export const factNames = Object.keys(declared) as FactName[];

export const factsWith = <Trait extends 'columns' | 'expectedIn' | 'ranged' | 'deciding'>(
  trait: Trait,
) => factNames.filter((name) => trait in declared[name]) as FactWith<Record<Trait, unknown>>[];

/** A table with an entry for each of these facts. */
export const byFact = <Name extends FactName, Value>(
  names: readonly Name[],
  valueOf: (field: FactField, name: Name) => Value,
) =>
  Object.fromEntries(names.map((name) => [name, valueOf(declared[name], name)])) as Record<
    Name,
    Value
  >;

export const factAt = (path: string) => Object.values(factFields).find((one) => one.path === path);

const listLabels: Record<string, string> = {
  title: '标题',
  publishedAt: '发布时间',
  region: '地区',
  deadlines: '各截止时间',
  requirements: '资格要求',
  'requirements.demand': '资质要求',
  'requirements.manager': gateLabels.projectManager,
  'requirements.track': gateLabels.pastWork,
  lots: '标段',
  candidates: '中标候选人',
  awards: '中标人',
  contacts: '联系方式',
} satisfies Partial<Record<FactPath | 'title' | 'publishedAt' | 'region', string>>;

/** The name of whatever a notice holds at this path. */
export const labelAt = (path: string) =>
  factAt(path)?.label ?? (Object.hasOwn(listLabels, path) ? listLabels[path] : undefined);

/** `预算（元）` */
export function labelWithUnit(field: FactField) {
  if (field.type === 'count') return `${field.label}（${field.unit}）`;
  return field.type === 'money' ? `${field.label}（元）` : field.label;
}

/** What a notice's facts, or a lot's terms, hold at this path. */
export function valueAt(facts: object, path: string): unknown {
  const dot = path.indexOf('.');
  if (dot < 0) return Reflect.get(facts, path) ?? null;
  return valueAt(Object(Reflect.get(facts, path.slice(0, dot))) as object, path.slice(dot + 1));
}

/** The reverse of `valueAt`: facts that hold each of these values at its path. */
export function factsFrom(values: [path: string, value: unknown][]) {
  const facts: Record<string, unknown> = {};
  for (const [path, value] of values) {
    const [group = '', name] = path.split('.');
    facts[group] = name ? { ...(facts[group] as object), [name]: value } : value;
  }
  return facts;
}

/** A known value as a member reads it. Midnight stands for a day with no hour given. */
export function formatFact(field: FactField, value: unknown): string {
  if (field.type === 'money') return value === 0 ? '不收取' : formatMoney(Number(value));
  if (field.type === 'time') return shanghaiMinute(Number(value)).replace(/ 00:00$/, '');
  if (field.type === 'count') return `${Number(value)} ${field.unit}`;
  if (field.type === 'flag') return value ? field.yes : field.no;
  return (field.type === 'choice' && field.choices[String(value)]) || String(value);
}
