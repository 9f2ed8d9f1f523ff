import { noticeQuery } from '@tw/vocabulary';
import { z } from 'zod';

const count = z.number().int();

/** A sum of many amounts may pass the range of exact integers. Null where none is known. */
const sumFen = z.number().nullable();

export const marketScope = z.object({
  query: noticeQuery.refine(({ collection }) => collection === 'notice', '只能分析招投标公告'),
});

export const marketBasis = z.object({ notices: count, withoutAmount: count });

export const marketTally = z.object({
  notices: count,
  projects: count,
  budgetFen: sumFen,
  awardFen: sumFen,
});

/** A null name stands for the notices that state none. */
export const marketGroup = marketTally.extend({ name: z.string().nullable() });

export const marketParty = marketTally.extend({ name: z.string() });

export const marketWinner = z.object({
  name: z.string(),
  wins: count,
  consortiumWins: count,
  /** Each member of a consortium carries its whole amount. */
  awardFen: sumFen,
  /** A consortium's amount is split evenly, so these add up to the market. */
  splitFen: sumFen,
  share: z.number().nullable(),
});

export type MarketScope = z.output<typeof marketScope>;
export type MarketTally = z.output<typeof marketTally>;
export type MarketGroup = z.output<typeof marketGroup>;
export type MarketWinner = z.output<typeof marketWinner>;
