import { call, forDataEditors } from '@tw/contract';
import { byFact, collection, factsWith, noticeKind } from '@tw/vocabulary';
import { z } from 'zod';

export const filledFieldLabels = {
  publishedAt: '发布日期',
  ...byFact(factsWith('expectedIn'), ({ label }) => label),
  contacts: '联系电话',
  qualifications: '资质要求',
  candidates: '中标候选人',
  winners: '中标人',
  award: '中标金额或费率',
} as const;

export type FilledField = keyof typeof filledFieldLabels;

/** A kind of tender notice, or one of the two other collections. */
export const fillGroup = z.enum([...noticeKind.options, ...collection.exclude(['notice']).options]);
export type FillGroup = z.output<typeof fillGroup>;

const fieldFill = z.object({
  field: z.enum(Object.keys(filledFieldLabels) as FilledField[]),
  filled: z.number().int(),
  /** The notices whose kind should state it. */
  expected: z.number().int(),
});
export type FieldFill = z.output<typeof fieldFill>;

export const getFieldFill = call({
  ...forDataEditors,
  method: 'GET',
  path: '/workbench/backend/field-fill',
  summary: 'How often each field is filled, among the notices that should state it',
  input: z.object({ site: z.string().max(253).optional(), group: fillGroup.optional() }),
  output: z.object({
    notices: z.number().int(),
    fields: z.array(fieldFill),
    /** Whatever the filter, largest first. */
    sites: z.array(z.object({ site: z.string(), notices: z.number().int() })),
  }),
});

/** The `site` of notices that have no web address. No host can be named so. */
export const noSite = '-';
