import { call, noticeSummary } from '@tw/contract';
import { page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { marketScope } from './figures';

/** A chart's row that search has no filter for. `band` counts that chart's bands from 0. */
export const marketPart = z.discriminatedUnion('of', [
  z.object({ of: z.enum(['noRegion', 'noIndustry']) }),
  z.object({ of: z.literal('discount'), band: z.number().int().min(0).max(5) }),
  z.object({ of: z.literal('amount'), band: z.number().int().min(0).max(6) }),
  z.object({ of: z.enum(['owner', 'agent', 'winner']), name: z.string().min(1).max(200) }),
]);
export type MarketPart = z.output<typeof marketPart>;

export const listMarketPart = call({
  method: 'POST',
  path: '/workbench/api/market/notices',
  summary:
    'The notices that a row of a market counts: a band, an organisation, no region or no industry',
  access: 'member',
  right: 'marketAnalysis',
  input: marketScope.extend({ part: marketPart, ...paging }),
  output: page(noticeSummary).extend({ label: z.string() }),
});
