import { call } from '@tw/contract';
import { heldQualification, id, industry, instant, noticeQuery, pastJob } from '@tw/vocabulary';
import { z } from 'zod';
import { subscriptionDraft } from './subscriptions';
import { subscriptionType } from './types';

const count = z.number().int();
const typedName = z.object({
  name: z.string().trim().min(2, '请填写企业名称').max(60, '企业名称不能超过 60 个字'),
});

export const suggestCompanies = call({
  method: 'GET',
  path: '/workbench/api/set-up/names',
  summary: 'The full names of firms, by a part of the name',
  access: 'member',
  input: typedName,
  output: z.array(z.string()),
});

const companyRecord = z.object({
  /** As we hold it, or else as it was typed. */
  name: z.string(),
  known: z.boolean(),
  /** For a name that we don't know: firms whose names are like it. */
  alike: z.array(z.string()),
  qualifications: z.array(heldQualification),
  /** Latest first, within the level's reach. */
  wins: z.array(
    z.object({ noticeId: id, publishedAt: instant.nullable(), shared: z.boolean(), job: pastJob }),
  ),
});
export type CompanyRecord = z.output<typeof companyRecord>;

export const lookUpCompany = call({
  method: 'POST',
  path: '/workbench/api/set-up/company',
  summary: 'The qualifications and wins that we hold under a name, for its member to confirm',
  access: 'member',
  input: typedName,
  output: companyRecord,
});

const interests = noticeQuery
  .pick({ regions: true, minAmountFen: true, maxAmountFen: true, fit: true })
  .extend({ industries: z.array(industry).max(industry.options.length).default([]) });
export type Interests = z.output<typeof interests>;

export const guessInterests = call({
  method: 'GET',
  path: '/workbench/api/set-up/interests',
  summary: "The regions and trades that the company's name, qualifications and wins point to",
  access: 'member',
  output: interests,
});

const proposal = z.object({
  name: z.string(),
  type: subscriptionType,
  query: noticeQuery,
  why: z.string(),
  /** What a search for the query finds, and how many of those are of the last 30 days. */
  total: count,
  recent: count,
  /** `held`: the member has it already. `locked`: the level lacks its type. */
  state: z.enum(['open', 'held', 'locked']),
});
export type Proposal = z.output<typeof proposal>;

const proposals = z.object({
  /** How many more subscriptions the level allows. */
  room: count,
  /** The most useful first. */
  items: z.array(proposal),
});
export type Proposals = z.output<typeof proposals>;

export const proposeSubscriptions = call({
  method: 'POST',
  path: '/workbench/api/set-up/proposals',
  summary: 'Subscriptions and rivals that suit the company, each with what it finds',
  access: 'member',
  input: interests,
  output: proposals,
});

export const acceptProposals = call({
  method: 'POST',
  path: '/workbench/api/set-up/subscriptions',
  summary: 'Subscribe to all of these, or to none',
  access: 'member',
  input: z.object({
    drafts: z.array(subscriptionDraft).min(1, '请至少勾选一条订阅').max(50),
  }),
  output: z.array(z.object({ id, type: subscriptionType })),
});
