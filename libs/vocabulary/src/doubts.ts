import { z } from 'zod';
import { deadlineName } from './notice-terms';

/** Why a fact is doubtful, as a member reads it. */
export const doubtLabels = {
  rival: '公告前后说法不一',
  order: '与公告中其他时间的先后顺序不符',
  total: '各项之和与合计不符',
  repeated: '几家中标人的金额相同，可能是合计',
  capitals: '大小写金额不一致',
  budget: '与预算相差悬殊',
  absurd: '金额明显有误',
} as const;
export type DoubtReason = keyof typeof doubtLabels;

/** `awards` and `candidates` stand for the price of one offer. */
export const doubtField = z.enum([
  ...deadlineName.options.map((name) => `deadlines.${name}` as const),
  'budgetFen',
  'estimateFen',
  'depositFen',
  'awardFen',
  'awards',
  'candidates',
]);
export type DoubtField = z.output<typeof doubtField>;

/** A time or a sum that cannot be trusted. The fact itself is null, so it enters no sum or ranking. */
export const doubt = z.object({
  field: doubtField,
  /** The lot's name, or null for the notice's own fact. */
  lot: z.string().nullable(),
  reason: z.enum(Object.keys(doubtLabels) as DoubtReason[]),
  /** Each value that it might have. `words` are the notice's, and null for a column's value. */
  readings: z.array(z.object({ value: z.number(), words: z.string().nullable() })),
});
export type Doubt = z.output<typeof doubt>;
