import { call } from '@tw/contract';
import { day, fen, holding, id, noticeQuery } from '@tw/vocabulary';
import { z } from 'zod';

const count = z.number().int();

const tally = z.object({
  notices: count,
  /** The known budgets, each counted once however many lots or rounds repeat it. */
  budgetFen: fen,
  /** The notices that add to that sum. */
  budgeted: count,
});
export type OpeningTally = z.output<typeof tally>;

/** What the company could bid for with one more qualification, and cannot today. */
export const opening = tally.extend({
  name: z.string(),
  subtype: z.string().nullable(),
  grade: z.string().nullable(),
  /** The company's own of that name, which is too low or has lapsed. */
  held: holding.nullable(),
  /** The largest of them. */
  examples: z.array(z.object({ id, title: z.string(), budgetFen: fen.nullable() })),
});
export type Opening = z.output<typeof opening>;

export const openings = z.object({
  from: day,
  /** The calls for bids since then, and how many of the newest were looked at. */
  total: count,
  examined: count,
  /** Those of the examined from which a qualification was read. */
  judged: count,
  eligible: tally,
  holdings: z.array(holding.extend({ lapsed: z.boolean() })),
  items: z.array(opening),
});
export type Openings = z.output<typeof openings>;

export const listOpenings = call({
  method: 'POST',
  path: '/workbench/api/qualification-openings',
  summary: 'What one more qualification would have opened in the past year',
  access: 'member',
  right: 'bidDesk',
  input: z.object({
    regions: noticeQuery.shape.regions,
    by: z.enum(['notices', 'budgetFen']).default('notices'),
  }),
  output: openings,
});
