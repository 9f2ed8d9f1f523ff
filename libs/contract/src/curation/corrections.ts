import { z } from 'zod';
import { edit } from '../core/edit';
import { statedReason } from '../core/lines';
import { fen, id, instant, noOutput } from '../core/shapes';
import { industry, noticeKind, procurementMethod, workType } from '../vocabulary/notice-terms';
import { provinces } from '../vocabulary/regions';
import { forDataEditors } from '../office/roles';

const name = z.string().trim().min(1, '内容不能为空').max(200, '内容不能超过 200 个字');
const time = instant.min(0).max(Date.UTC(2100, 0)).nullable();
const offer = z.object({
  members: z.array(name).min(1).max(20),
  lot: name.nullable().default(null),
  priceFen: fen.nullable().default(null),
  rate: name.nullable().default(null),
});

/** Values that stand above whatever the sources say. Null says that the fact is unknown. */
export const noticeCorrection = z
  .strictObject({
    title: z.string().trim().min(1, '标题不能为空').max(500, '标题不能超过 500 个字'),
    publishedAt: time,
    kind: noticeKind,
    province: z.enum(provinces, '请填写省份全称').nullable(),
    city: name.nullable(),
    county: name.nullable(),
    industry: industry.nullable(),
    workType: workType.nullable(),
    method: procurementMethod.nullable(),
    projectNo: name.nullable(),
    buyer: name.nullable(),
    agent: name.nullable(),
    budgetFen: fen.nullable(),
    depositFen: fen.nullable(),
    awardFen: fen.nullable(),
    deadlines: z
      .strictObject({ documents: time, questions: time, bids: time, opening: time })
      .partial(),
    candidates: z
      .array(offer.extend({ rank: z.number().int().min(1).nullable().default(null) }))
      .max(500),
    awards: z.array(offer).max(500),
  })
  .partial();
export type NoticeCorrection = z.output<typeof noticeCorrection>;

/** What a correction can change of a notice, as it stands. */
export function correctableOf({
  title,
  publishedAt,
  facts,
}: {
  title: string;
  publishedAt: number | null;
  facts: object;
}) {
  const all: Record<string, unknown> = { ...facts, title, publishedAt };
  const fields = noticeCorrection.keyof().options;
  return { values: Object.fromEntries(fields.map((field) => [field, all[field]])) };
}

export const correctNotice = edit({
  ...forDataEditors,
  method: 'PUT',
  path: '/workbench/backend/notices/{id}/correction',
  summary: 'Corrects facts of a notice; the correction outlasts later imports and readings',
  audit: 'notice.correct',
  input: z.object({
    id,
    values: noticeCorrection.default({}),
    /** Fields that go back to what the sources say. */
    withdraw: z.array(noticeCorrection.keyof()).max(20).default([]),
    reason: statedReason,
  }),
  merges: { patch: true, besides: ['withdraw', 'reason'], labels: { values: '', deadlines: '' } },
  output: noOutput,
});
