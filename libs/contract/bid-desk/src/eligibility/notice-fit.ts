import { call } from '@tw/contract';
import { finding, fit, gateFinding, id, instant } from '@tw/vocabulary';
import { z } from 'zod';
import { managedBid } from '../bid-desk/card';

export const noticeFit = fit.extend({
  /** Lots that ask for the same stand together, the best first. `names` is empty for a call that is not in lots. */
  lots: z.array(
    fit.extend({
      names: z.array(z.string()),
      finding: finding.nullable(),
      findings: z.array(gateFinding),
    }),
  ),
  /** The notice's sentences that make the demands. */
  clauses: z.array(z.string()),
  /** The company's other bids, for the managers who could serve here. */
  otherBids: z.array(managedBid),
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
