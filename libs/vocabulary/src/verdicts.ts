import { z } from 'zod';
import { certificate, expressionOf, unreadDemand } from './demands';
import { requiredLine } from './lines';
import { gate, type Gate } from './notice-facts';
import type { NoticeKind } from './notice-terms';
import { day } from './shapes';

/** The kinds of notice that say who may bid. */
export const judgedKinds: NoticeKind[] = ['tender', 'prequalification'];

export const fitVerdictLabels = {
  eligible: '资质符合',
  ineligible: '资质不符',
  unknown: '资质待核',
} as const;

export type FitVerdict = keyof typeof fitVerdictLabels;
export const fitVerdict = z.enum(Object.keys(fitVerdictLabels) as FitVerdict[]);

export const fitReasonLabels = {
  met: '企业资质满足公告所列的资质要求',
  missing: '缺少公告要求的资质',
  tooLow: '资质等级低于公告要求',
  expired: '所需资质在投标截止前到期',
  gradeUnclear: '持有同类资质，但无法确定能否满足要求',
  licencesUnlisted: '公告要求许可证或资质分项，请先登记企业持有的许可证和分项',
  linkUnclear: '只满足部分资质，公告未说清是同时具备还是任选其一',
  partlyUnread: '公告另有要求未能识别，请核对原文',
  needsConsortium: '只满足部分资质，可组成联合体投标',
  consortiumUnstated: '只满足部分资质，公告未说明是否接受联合体',
  lotUnread: '有的标段未读到资质要求，请查看原文；其余标段资质不符',
  nothingRead: '未从公告中读到资质要求，请查看原文或招标文件',
  nothingHeld: '尚未登记企业资质',
} as const;

export type FitReason = keyof typeof fitReasonLabels;
export const fitReason = z.enum(Object.keys(fitReasonLabels) as FitReason[]);

/** Whether the member's company may bid. `verdict` and `reason` are about qualifications alone. */
export const fit = z.object({
  verdict: fitVerdict,
  reason: fitReason,
  /** With 资质符合: the other gates that the company fails, and those that are undecided. */
  gates: z.object({ failed: z.array(gate), unknown: z.array(gate) }).optional(),
});
export type Fit = z.output<typeof fit>;

/** The whole answer, from the best to the worst: 可投, gates 待核, 资质待核, a gate failed, 资质不符. */
export const outlooks = ['biddable', 'unchecked', 'unknown', 'short', 'ineligible'] as const;
export type Outlook = (typeof outlooks)[number];

export function outlookOf({ verdict, gates }: Fit): Outlook {
  if (verdict !== 'eligible') return verdict;
  if (gates?.failed.length) return 'short';
  return gates?.unknown.length === 0 ? 'biddable' : 'unchecked';
}

export const byOutlook = (a: Fit, b: Fit) =>
  outlooks.indexOf(outlookOf(a)) - outlooks.indexOf(outlookOf(b));

const shortGateLabels: Record<Gate, string> = {
  projectManager: '项目经理',
  technicalLead: '技术负责人',
  safetyLicence: '安许证',
  pastWork: '业绩',
  credit: '信用',
  localRegistration: '备案',
};

/** The answer as a row or a push says it: `可投`, `资质符合 · 缺业绩`, `资质符合 · 业绩待核`. */
export function fitLabelOf(one: Fit): string {
  const { failed = [], unknown = [] } = one.gates ?? {};
  const named = (gates: Gate[]) => gates.map((name) => shortGateLabels[name]).join('、');
  const label = fitVerdictLabels[one.verdict];
  if (outlookOf(one) === 'biddable') return '可投';
  if (failed.length > 0) return `${label} · 缺${named(failed)}`;
  if (unknown.length === 0) return label;
  return `${label} · ${unknown.length > 1 ? `${unknown.length} 项` : named(unknown)}待核`;
}

export const heldQualification = z.object({
  name: requiredLine('资质名称', 60),
  grade: z.string().trim().min(1).max(10, '资质等级不能超过 10 个字').nullable(),
  /** The last day on which it is valid. */
  expiresOn: day.nullable(),
});

export type HeldQualification = z.output<typeof heldQualification>;

/** One of a company's certificates under today's name. `known` is false for a name that we can't place. */
export const holding = heldQualification.extend({
  subtype: z.string().nullable(),
  known: z.boolean(),
});
export type Holding = z.output<typeof holding>;

/** One certificate that is asked for, and the company's own that comes nearest to it. */
const findingLeaf = z.union([
  certificate.extend({
    result: z.enum(['met', 'unsure', 'unlisted', 'expired', 'tooLow', 'missing']),
    held: holding.nullable(),
  }),
  unreadDemand,
]);
export type FindingLeaf = z.output<typeof findingLeaf>;

/** A demand, with how the company stands to each of its leaves. */
export const finding = expressionOf(findingLeaf);
export type Finding = z.output<typeof finding>;
