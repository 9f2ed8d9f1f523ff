import { call, noticeSummary } from '@tw/contract';
import { id, page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { dealSide } from './profile';
import { organisationRef, relationKind } from './relations';

const key = z.string().max(100).optional();

/** The notices behind one figure of an organisation. */
export const historySlice = z.object({
  id,
  side: dealSide.default('winner'),
  /**
   * `named`: every notice that names it on the side. `deals`: those whose wins are counted, narrowed
   * by `month`, `region`, `industry` and `other`. `listed` and `decided`: its shortlistings, and the
   * results of those that have one. `related`: where `other` stands in `relation` to it. `met`: the
   * lists that it shares with `other`, and their results.
   */
  basis: z.enum(['named', 'deals', 'listed', 'decided', 'related', 'met']).default('named'),
  /** For these three, an empty string means the deals where it is unknown. */
  month: key,
  region: key,
  industry: key,
  other: id.optional(),
  relation: relationKind.optional(),
});
export type HistorySlice = z.output<typeof historySlice>;

export const listOrganisationHistory = call({
  method: 'POST',
  path: '/workbench/api/organisations/{id}/notices',
  summary: 'The notices behind a figure of an organisation, latest first',
  access: 'member',
  right: 'enterpriseAnalysis',
  input: historySlice.extend(paging),
  output: page(noticeSummary).extend({
    name: z.string(),
    other: organisationRef.nullable(),
    truncated: z.boolean(),
  }),
});
