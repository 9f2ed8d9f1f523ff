import { z } from 'zod';
import { heldQualification } from '../identity/company';
import type { NoticeKind } from '../vocabulary/notice-terms';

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
  needsConsortium: '只满足部分资质，可组成联合体投标',
  consortiumUnstated: '只满足部分资质，公告未说明是否接受联合体',
  nothingRead: '未从公告中读到资质要求，请查看原文或招标文件',
  nothingHeld: '尚未登记企业资质',
} as const;

export type FitReason = keyof typeof fitReasonLabels;
export const fitReason = z.enum(Object.keys(fitReasonLabels) as FitReason[]);

/** Whether the member's company may bid, as a row or a push says it. */
export const fit = z.object({ verdict: fitVerdict, reason: fitReason });
export type Fit = z.output<typeof fit>;

/** One required qualification, and the company's own that comes nearest to it. */
export const fitFinding = z.object({
  name: z.string(),
  grade: z.string().nullable(),
  standing: z.enum(['met', 'unsure', 'expired', 'tooLow', 'missing']),
  held: heldQualification.nullable(),
});

export type FitFinding = z.output<typeof fitFinding>;

/** `市政公用工程施工总承包 二级` */
export const nameQualification = ({ name, grade }: { name: string; grade: string | null }) =>
  grade ? `${name} ${grade}` : name;
