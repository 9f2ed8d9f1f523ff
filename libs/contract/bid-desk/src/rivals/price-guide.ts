import { call } from '@tw/contract';
import { fen, id } from '@tw/vocabulary';
import { z } from 'zod';
import { pastNotice } from './likely-bidders';

/** Fewer projects than this give no spread. */
export const leastForSpread = 5;

/** Winning prices as shares of a yardstick: 0.97 is 3% under it. */
export const priceComparison = z.object({
  spread: z
    .object({
      lowest: z.number(),
      lowerQuartile: z.number(),
      median: z.number(),
      upperQuartile: z.number(),
      highest: z.number(),
    })
    .nullable(),
  /** The whole sample, the most alike first. */
  projects: z.array(pastNotice.extend({ priceFen: fen, yardstickFen: fen })),
});
export type PriceComparison = z.output<typeof priceComparison>;

export const priceGuide = z.object({
  budgetFen: fen.nullable(),
  againstBudget: priceComparison,
  /** The yardstick is the mean of the other candidates' prices. */
  againstOtherBids: priceComparison,
});

export const getPriceGuide = call({
  method: 'GET',
  path: '/workbench/api/notices/{id}/prices',
  summary: 'What comparable past projects were won at, against their budgets and the other bids',
  access: 'member',
  right: 'priceGuidance',
  input: z.object({ id }),
  output: priceGuide,
});
