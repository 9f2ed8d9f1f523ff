import { call, forDataEditors } from '@tw/contract';
import { id, instant, page, paging, statedReason as reason } from '@tw/vocabulary';
import { z } from 'zod';

const namedOrganisation = z.object({ id, name: z.string(), notices: z.number().int() });
export type NamedOrganisation = z.output<typeof namedOrganisation>;

export const findOrganisationsToMerge = call({
  ...forDataEditors,
  method: 'GET',
  path: '/workbench/backend/organisations',
  summary: 'Organisations by any part of the name, shortest name first',
  input: z.object({ ...paging, name: z.string().trim().min(1).max(200) }),
  output: page(namedOrganisation),
});

export const mergeOrganisations = call({
  ...forDataEditors,
  method: 'POST',
  path: '/workbench/backend/organisations/{id}/merge',
  summary: "Makes an organisation's name an alias of another, for later imports too",
  audit: 'organisation.merge',
  input: z.object({ id, keptId: id, reason }),
});

export const organisationAlias = z.object({
  id,
  name: z.string(),
  keptName: z.string(),
  reason: z.string(),
  at: instant,
});
export type OrganisationAlias = z.output<typeof organisationAlias>;

export const listOrganisationAliases = call({
  ...forDataEditors,
  method: 'GET',
  path: '/workbench/backend/organisation-aliases',
  summary: 'The names that have been merged into others, newest first',
  input: z.object(paging),
  output: page(organisationAlias),
});

export const partOrganisations = call({
  ...forDataEditors,
  method: 'DELETE',
  path: '/workbench/backend/organisation-aliases/{id}',
  summary: 'Makes a merged name an organisation of its own again',
  audit: 'organisation.part',
  input: z.object({ id }),
});
