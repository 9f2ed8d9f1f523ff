import { call } from '@tw/contract';
import { z } from 'zod';
import { marketBasis, marketParty, marketScope, marketWinner } from './figures';

const order = z.enum(['amount', 'count']);
export type MarketOrder = z.output<typeof order>;

/** Equal figures share a rank. */
const ranked = { rank: z.number().int() };

const rankings = z.object({
  basis: marketBasis,
  winBasis: marketBasis,
  winners: z.array(marketWinner.extend(ranked)),
  owners: z.array(marketParty.extend(ranked)),
  agents: z.array(marketParty.extend(ranked)),
});

export type MarketRankings = z.output<typeof rankings>;

export const rankMarket = call({
  method: 'POST',
  path: '/workbench/api/market/rankings',
  summary: 'The leading winners, owners and agents of an industry, a region and a period',
  access: 'member',
  right: 'rankings',
  input: marketScope.extend({ by: order.default('amount') }),
  output: rankings,
});
