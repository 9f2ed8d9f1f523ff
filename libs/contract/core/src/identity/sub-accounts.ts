import { id, instant, mobileNumber } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { nickName } from './fields';

const person = { phone: z.string(), nickName: z.string().nullable() };

export const subAccount = z.object({
  ...person,
  userId: id,
  /** `noSeat` is one for which the level has no room; `blocked`, one that the operator has stopped. */
  state: z.enum(['active', 'suspended', 'noSeat', 'blocked']),
  lastVisitDay: z.string().nullable(),
});

export type SubAccount = z.output<typeof subAccount>;

export const getCompanyAccountList = call({
  method: 'POST',
  path: '/workbench/api/center/getCompanyAccountList',
  summary: "A main account's sub-accounts and open invitations",
  access: 'member',
  output: z.object({
    seats: z.number().int(),
    seatsTaken: z.number().int(),
    accounts: z.array(subAccount),
    invitations: z.array(z.object({ ...person, id, expiresAt: instant })),
  }),
});

export const inviteSubAccount = call({
  method: 'POST',
  path: '/workbench/api/sub-account-invitations',
  summary: 'Makes a link by which a colleague joins as a sub-account',
  access: 'member',
  input: z.object({ phone: mobileNumber, nickName }),
  output: z.object({ url: z.string(), expiresAt: instant }),
});

export const withdrawInvitation = call({
  method: 'DELETE',
  path: '/workbench/api/sub-account-invitations/{id}',
  summary: 'Withdraws an invitation',
  access: 'member',
  input: z.object({ id }),
});

export const suspendSubAccount = call({
  method: 'PUT',
  path: '/workbench/api/sub-accounts/{userId}',
  summary: 'Suspends a sub-account, which frees its seat, or resumes it',
  access: 'member',
  input: z.object({ userId: id, suspended: z.boolean() }),
});

export const removeSubAccount = call({
  method: 'DELETE',
  path: '/workbench/api/sub-accounts/{userId}',
  summary: 'Closes a sub-account; its sessions get code 60',
  access: 'member',
  input: z.object({ userId: id }),
});

export const isMainAccount = call({
  method: 'POST',
  path: '/workbench/common/isMainAccount',
  summary: 'Whether the member is a main account',
  access: 'member',
  whileSuspended: true,
  output: z.boolean(),
});

export const listSwitchableAccounts = call({
  method: 'POST',
  path: '/workbench/common/enterpriseaccountList',
  summary: 'The sub-accounts whose subscriptions and history a main account may view',
  access: 'member',
  output: z.array(z.object({ userId: id, contactName: z.string(), loginId: z.string() })),
});
