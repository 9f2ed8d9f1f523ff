import { call } from '@tw/contract';
import { finding, fit, gate, id, instant } from '@tw/vocabulary';
import { z } from 'zod';

export const noticeFit = fit.extend({
  /** Lots that ask for the same stand together. `names` is empty for a call that is not in lots. */
  lots: z.array(fit.extend({ names: z.array(z.string()), finding: finding.nullable() })),
  /** The notice's sentences that make the demands. */
  clauses: z.array(z.string()),
  /** The further gates, which no company record settles. A clause is null where none was read. */
  toCheck: z.array(z.object({ topic: gate, clause: z.string().nullable(), waived: z.boolean() })),
  /** When bids close. Without it, qualifications are judged as of now. */
  deadline: instant.nullable(),
  /** A later notice has changed the demands, so the clauses are those that it replaced. */
  amended: z.boolean(),
});
export type NoticeFit = z.output<typeof noticeFit>;

export const getNoticeFit = call({
  method: 'GET',
  path: '/workbench/api/notices/{id}/fit',
  summary: 'Whether the company may bid, with the evidence; null unless the notice calls for bids',
  access: 'member',
  right: 'bidDesk',
  input: z.object({ id }),
  output: noticeFit.nullable(),
});
