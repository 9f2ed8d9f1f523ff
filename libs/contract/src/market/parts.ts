import { z } from 'zod';
import { call } from '../core/call';
import { page, paging } from '../core/shapes';
import { noticeSummary } from '../notices/summary';
import { marketScope } from './figures';

/** A chart's row that search has no filter for. `band` counts the discount bands from 0. */
export const marketPart = z.discriminatedUnion('of', [
  z.object({ of: z.enum(['noRegion', 'noIndustry']) }),
  z.object({ of: z.literal('discount'), band: z.number().int().min(0).max(5) }),
]);
export type MarketPart = z.output<typeof marketPart>;

export const listMarketPart = call({
  method: 'POST',
  path: '/workbench/api/market/notices',
  summary: 'The notices of a market with no region, with no industry, or in a band of discount',
  access: 'member',
  right: 'marketAnalysis',
  input: marketScope.extend({ part: marketPart, ...paging }),
  output: page(noticeSummary).extend({ label: z.string() }),
});
