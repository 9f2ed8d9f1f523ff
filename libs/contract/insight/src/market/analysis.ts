import { call } from '@tw/contract';
import { day, fen, id } from '@tw/vocabulary';
import { z } from 'zod';
import {
  marketBasis,
  marketGroup,
  marketParty,
  marketScope,
  marketTally,
  marketWinner,
} from './figures';

const count = z.number().int();
const period = marketTally.extend({ from: day, to: day });
const comparedPeriod = period.extend({ budgets: count, awards: count });

const comparison = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('compared'),
    current: comparedPeriod,
    previous: comparedPeriod,
    withoutAmount: count,
  }),
  z.object({ status: z.enum(['undated', 'beyondReach']) }),
]);

const discounts = z.object({
  /** The notices that give the compared projects their amounts. */
  notices: count,
  projects: count,
  /** Projects with both amounts that cannot be for the same work. */
  incomparable: count,
  median: z.number().nullable(),
  bands: z.array(z.object({ label: z.string(), projects: count })),
  deepest: z.array(
    z.object({
      noticeId: id,
      title: z.string(),
      budgetFen: fen,
      awardFen: fen,
      discount: z.number(),
    }),
  ),
});

const marketAnalysis = z.object({
  basis: marketBasis,
  /** The notices that make a win. */
  winBasis: marketBasis,
  size: marketTally,
  trend: z.array(period.extend({ label: z.string() })),
  undated: count,
  /** Named as in a query: 江苏省, or 江苏省/南京市 where the market lies in one province. */
  regions: z.array(marketGroup),
  industries: z.array(marketGroup),
  /** Both bounds are inclusive. */
  bands: z.array(marketTally.extend({ label: z.string(), minFen: fen, maxFen: fen.nullable() })),
  owners: z.array(marketParty),
  agents: z.array(marketParty),
  winners: z.array(marketWinner),
  /** Over the winners with a known amount. `hhi` runs from 0 to 10,000. */
  concentration: z
    .object({ firms: count, top5: z.number(), top10: z.number(), hhi: count })
    .nullable(),
  discounts,
  comparison,
});

export type MarketAnalysis = z.output<typeof marketAnalysis>;

export const analyseMarket = call({
  method: 'POST',
  path: '/workbench/api/market/analysis',
  summary: 'The size, trend, regions, buyers, winners and prices of the notices that a query finds',
  access: 'member',
  right: 'marketAnalysis',
  input: marketScope,
  output: marketAnalysis,
});

export const listMarketProducts = call({
  method: 'GET',
  path: '/workbench/api/productSearch/parameter',
  summary: 'The products that a market can be chosen by, each a keyword for titles',
  access: 'member',
  output: z.array(z.object({ trade: z.string(), name: z.string() })),
});
