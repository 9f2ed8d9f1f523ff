import { call } from '@tw/contract';
import { fen, id, instant, page, paging, partyRole } from '@tw/vocabulary';
import { z } from 'zod';

const text = z.string().trim().min(1).max(200, '不能超过 200 个字');

export const organisationFilter = z.object({
  /** Any part of the name. */
  name: text.optional(),
  /** A province (江苏省) or a city in it (江苏省/南京市) whose notices name it. */
  region: text.optional(),
  role: partyRole.optional(),
  qualification: text.optional(),
  minWins: z.number().int().min(1).max(1_000_000).optional(),
  sort: z.enum(['notices', 'wins', 'awardFen', 'latestAt']).default('notices'),
  ...paging,
});
export type OrganisationFilter = z.output<typeof organisationFilter>;

const listedOrganisation = z.object({
  id,
  name: z.string(),
  roles: z.array(partyRole),
  notices: z.number().int(),
  wins: z.number().int(),
  winsWithoutAmount: z.number().int(),
  awardFen: fen.nullable(),
  /** The part of it that was won in consortia. */
  sharedFen: fen.nullable(),
  latestAt: instant.nullable(),
});
export type ListedOrganisation = z.output<typeof listedOrganisation>;

export const listOrganisations = call({
  method: 'GET',
  path: '/workbench/api/organisations',
  summary: 'Organisations by name, region, role, qualification and record',
  access: 'member',
  right: 'enterpriseAnalysis',
  input: organisationFilter,
  output: page(listedOrganisation),
});

export const getEnterpriseFilter = call({
  method: 'GET',
  path: '/workbench/common/getEnterpriseFilter',
  summary: 'The regions and qualifications by which organisations can be filtered',
  access: 'member',
  right: 'enterpriseAnalysis',
  output: z.object({ regions: z.array(z.string()), qualifications: z.array(z.string()) }),
});
