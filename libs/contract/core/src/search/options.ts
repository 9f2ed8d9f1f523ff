import { industry, noticeKind } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

const names = z.array(z.string());
const branch = z.object({ name: z.string(), children: names });

export const listNoticeChannels = call({
  method: 'GET',
  path: '/workbench/common/getDocChannelList',
  summary: 'The kinds of notice, each with its document channel',
  access: 'member',
  output: z.array(z.object({ kind: noticeKind, label: z.string(), channel: z.number().int() })),
});

export const listIndustries = call({
  method: 'GET',
  path: '/workbench/api/document/getIndustryList',
  summary: 'The industries',
  access: 'member',
  output: z.array(industry),
});

export const listQualificationTree = call({
  method: 'GET',
  path: '/workbench/common/selQualified',
  summary:
    'The qualifications and licences by family, each with its sub-types, and its grades from the highest down',
  access: 'member',
  output: z.array(
    z.object({
      name: z.string(),
      children: z.array(z.object({ name: z.string(), grades: names, subtypes: names })),
    }),
  ),
});

export const listTradeWords = call({
  method: 'GET',
  path: '/workbench/common/getProductDictList',
  summary: 'Keywords for works, goods and services, by trade',
  access: 'member',
  output: z.array(z.object({ name: z.string(), children: z.array(branch) })),
});

export const listApprovalOptions = call({
  method: 'GET',
  path: '/workbench/api/approval/getDict',
  summary: 'The matters (`projectTypes`) and results (`stages`) that stored approvals have',
  access: 'member',
  output: z.object({ projectTypes: names, stages: names }),
});

export const listApprovalResults = call({
  method: 'GET',
  path: '/workbench/api/approval/selDictDetail',
  summary: 'The results that approvals of one matter have',
  access: 'member',
  input: z.object({ projectType: z.string().trim().min(1).max(100) }),
  output: names,
});

export const listProposedOptions = call({
  method: 'GET',
  path: '/workbench/api/approval/getDictionaryJson',
  summary: 'The types and the stages that stored proposed projects have, as two branches',
  access: 'member',
  output: z.array(branch.extend({ field: z.enum(['projectTypes', 'stages']) })),
});
