import { call } from '@tw/contract';
import { id } from '@tw/vocabulary';
import { z } from 'zod';

/** What the other organisation is to the one that is looked at. */
export const relationLabels = {
  customer: '客户',
  supplier: '供应商',
  agent: '代理机构',
  client: '委托方',
  rival: '同场对手',
  partner: '联合体伙伴',
} as const;

export type RelationKind = keyof typeof relationLabels;
export const relationKind = z.enum(Object.keys(relationLabels) as RelationKind[]);

export const organisationRef = z.object({ id, name: z.string() });
export type OrganisationRef = z.output<typeof organisationRef>;

const organisationRelation = organisationRef.extend({
  relation: relationKind,
  projects: z.number().int(),
  notices: z.number().int(),
});

export const maxExpandedOrganisations = 8;

const related = organisationRef.extend({
  total: z.number().int(),
  items: z.array(organisationRelation),
});
export type RelatedOrganisations = z.output<typeof related>;

export const listOrganisationRelations = call({
  method: 'POST',
  path: '/workbench/api/organisations/{id}/relations',
  summary: 'The closest organisations of each relation, by projects in common',
  access: 'member',
  right: 'enterpriseAnalysis',
  input: z.object({
    id,
    /** Further organisations whose relations are wanted. */
    expanded: z.array(id).max(maxExpandedOrganisations).default([]),
    each: z.number().int().min(1).max(50).default(10),
  }),
  output: z.array(related),
});
