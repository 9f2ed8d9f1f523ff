import { call, edit, forAdministrators } from '@tw/contract';
import { id } from '@tw/vocabulary';
import { z } from 'zod';
import { serviceKind } from './catalogue';

const times = z
  .number('次数须是整数')
  .int('次数须是整数')
  .min(0, '次数不能小于 0')
  .max(999, '次数不能超过 999');

/** How many requests of each service a level includes in a calendar year. */
export const allowance = z.record(serviceKind, times);
export type Allowance = z.output<typeof allowance>;

const levelAllowance = z.object({ levelId: id, levelName: z.string(), allowance });
export type LevelAllowance = z.output<typeof levelAllowance>;

export const getServiceList = call({
  method: 'GET',
  path: '/workbench/api/member/service/getServiceList',
  summary: 'The service catalogue, and what each level includes in a year',
  access: 'member',
  output: z.object({
    services: z.array(z.object({ service: serviceKind, name: z.string(), summary: z.string() })),
    levels: z.array(levelAllowance),
  }),
});

const frequency = z.object({
  limit: z.number().int(),
  used: z.number().int(),
  left: z.number().int(),
  /** The lowest level above the member's that would leave a request to make. */
  moreWith: z.string().nullable(),
});
export type ServiceFrequency = z.output<typeof frequency>;

export const getServiceFrequency = call({
  method: 'POST',
  path: '/workbench/api/member/service/getMemberServiceFrequency',
  summary: "This year's allowances of the account, used and left",
  access: 'member',
  output: z.record(serviceKind, frequency),
});

export const setServiceAllowance = edit({
  method: 'PUT',
  path: '/workbench/backend/service-allowances/{levelId}',
  summary: 'Changes what a level includes, from now on',
  ...forAdministrators,
  audit: 'service-allowance.update',
  input: levelAllowance.omit({ levelName: true }),
});
