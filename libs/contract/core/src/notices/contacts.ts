import { contact, id, instant, page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { noticeSummary } from './summary';

export const listNoticeContacts = call({
  method: 'POST',
  path: '/workbench/common/getDocContactList',
  summary: 'The contacts of one notice, masked where the level lacks them',
  access: 'member',
  input: z.object({ id }),
  output: z.object({ masked: z.boolean(), items: z.array(contact) }),
});

export const organisationContact = contact.omit({ role: true }).extend({
  /** How many notices publish it, and the latest of them. */
  notices: z.number().int(),
  noticeId: id,
  publishedAt: instant.nullable(),
});

export const listOrganisationContacts = call({
  method: 'POST',
  path: '/workbench/common/getContactList',
  summary: 'The contacts that an organisation has published, latest first',
  access: 'member',
  right: 'organisationContacts',
  input: z.object({ name: z.string().trim().min(1, '请输入单位名称').max(200), ...paging }),
  output: page(organisationContact),
});

export const listProjectsByPhone = call({
  method: 'POST',
  path: '/workbench/common/selProjectByPhone',
  summary:
    'The projects whose notices publish a business phone number, each by its latest such notice',
  access: 'member',
  right: 'organisationContacts',
  input: z.object({
    phone: z
      .string()
      .max(100)
      .regex(/(\p{Nd}\P{Nd}*){7}/u, '请输入完整的电话号码'),
    ...paging,
  }),
  output: page(noticeSummary),
});
