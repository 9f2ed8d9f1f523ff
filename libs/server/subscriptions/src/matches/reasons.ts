import type { NoticeSummary } from '@tw/contract';
import {
  asksOfKey,
  noHoldings,
  explain,
  judge as judgeFit,
  labelsOfNotice,
  labelsWanted,
  type Condition,
  type Matchable,
  type MemberQuery,
  type WordFinding,
} from '@tw/matching';
import {
  byFact,
  fitLabelOf,
  fitReasonLabels,
  outlookOf,
  formatFact,
  formatMoney,
  noticeKinds,
  partyLabels,
  rangedFacts,
  shanghaiDay,
  type NoticeQuery,
} from '@tw/vocabulary';

const quoted = (words: readonly WordFinding[]) => words.map(({ word }) => `“${word}”`).join('');
const placed = (words: readonly WordFinding[], place: WordFinding['place']) =>
  words.filter((word) => word.place === place);
const phrase = (words: readonly WordFinding[], say: (list: string) => string) =>
  words.length > 0 ? [say(quoted(words))] : [];

const found = (words: readonly WordFinding[]) => [
  ...phrase(placed(words, 'title'), (list) => `标题含${list}`),
  ...phrase(placed(words, 'body'), (list) => `正文含${list}`),
];

const missed = (words: readonly WordFinding[], scope: NoticeQuery['scope']) => [
  ...phrase(placed(words, null), (list) => `${scope === 'title' ? '标题' : '全文'}中没有${list}`),
  ...phrase(placed(words, 'ignored'), (list) => `${list}只出现在已忽略的短语中`),
];

/** The query's organisations that the notice names, in the member's own spelling. */
function partiesFound(query: NoticeQuery, notice: Matchable) {
  const present = labelsOfNotice(notice).parties;
  const wanted = new Map(labelsWanted(query)).get('parties') ?? [];
  return query.parties
    .filter((_, index) => present.includes(wanted[index] ?? ''))
    .map(({ role, name }) => `${partyLabels[role]}是${name}`);
}

type Fact = [label: string, value: string | null];

function factsOf(notice: Matchable) {
  const { amountFen, publishedAt } = notice;
  return {
    collection: [
      '数据类别',
      { notice: '招投标公告', approval: '审批项目', proposed: '拟在建项目' }[notice.collection],
    ],
    regions: ['地区', [...new Set([notice.province, notice.city, notice.county])].join('') || null],
    kinds: ['公告类型', noticeKinds[notice.kind].label],
    workTypes: ['标的类型', notice.workType],
    methods: ['招标方式', notice.method],
    industries: ['行业', notice.industry],
    qualifications: ['资质要求', notice.qualifications.join('、') || null],
    stages: ['项目阶段', notice.stage],
    projectTypes: ['项目类型', notice.projectType],
    published: ['发布日期', publishedAt === null ? null : shanghaiDay(publishedAt)],
    amount: ['金额', amountFen === null ? null : formatMoney(amountFen)],
    ...byFact(rangedFacts, (field, name): Fact => {
      const value = notice.figures[name];
      return [field.label, value == null ? null : formatFact(field, value)];
    }),
  } satisfies Record<string, Fact>;
}

function describe(
  { field, held, words }: Condition,
  query: MemberQuery,
  notice: Matchable,
  now: number,
) {
  switch (field) {
    case 'keywords':
    case 'anyWords':
      return held ? found(words) : missed(words, query.scope);
    case 'notWords':
      return held ? ['不含排除词'] : found(words).map((text) => `被排除：${text}`);
    case 'parties':
      return held ? partiesFound(query, notice) : ['没有所监控的单位'];
    case 'status':
      return [held === (query.status === 'open') ? '尚未截止' : '已经截止'];
    case 'fit': {
      const at = notice.deadline ?? now;
      return [
        fitReasonLabels[
          judgeFit(asksOfKey(notice.demand), query.holdings ?? noHoldings, at).reason
        ],
      ];
    }
    default: {
      const [label, value] = factsOf(notice)[field];
      const fact = value === null ? `${label}未注明` : `${label}为${value}`;
      return [held ? fact : `${fact}，不在订阅范围内`];
    }
  }
}

/** Whether a notice matches, and each condition that it met or failed, in the member's words. */
export function judge(query: MemberQuery, notice: Matchable, now: number) {
  const { matched, conditions } = explain(query, notice, now);
  const told = conditions.filter(({ field, held }) => !held || field !== 'collection');
  return {
    matched,
    conditions: told.flatMap((condition) =>
      describe(condition, query, notice, now).map((text) => ({ ...condition, text })),
    ),
  };
}

/** Why a query for 可投 leaves out a notice whose qualifications pass, or null. */
export function gatesBar(query: MemberQuery, { fit, status }: NoticeSummary) {
  if (query.fit !== 'biddable' || fit?.verdict !== 'eligible') return null;
  if (outlookOf(fit) !== 'biddable') return fitLabelOf(fit);
  return status === 'closed' ? '已经截止' : null;
}

/** What made a notice match: its words and organisations, or else its other facts. */
export function reasonsFor(query: MemberQuery, notice: Matchable, now: number): string[] {
  const held = judge(query, notice, now).conditions.filter(
    (c) => c.held && c.field !== 'notWords' && c.field !== 'fit',
  );
  const telling = held.filter(({ field, words }) => words.length > 0 || field === 'parties');
  return [...new Set((telling.length > 0 ? telling : held).map(({ text }) => text))];
}
