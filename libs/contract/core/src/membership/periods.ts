import { id, instant, provinces, rights } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

export const servicePeriod = z.object({
  /** A grant that a higher level interrupts has two periods. */
  grantId: id,
  levelId: id,
  levelName: z.string(),
  rank: z.number().int(),
  /** 01 is in use, 02 waits its turn. */
  status: z.enum(['01', '02']),
  startTime: instant,
  endTime: instant,
  /** Null for the whole country. */
  areaNames: z.array(z.string()).nullable(),
  /** How many provinces can still be added. */
  freeSlots: z.number().int(),
});

export type ServicePeriod = z.output<typeof servicePeriod>;

export const getMemberPeriodInfo = call({
  method: 'GET',
  path: '/workbench/common/getMemberPeriodInfo',
  summary: 'The level in use and those that wait, in the order in which they run',
  access: 'member',
  output: z.array(servicePeriod),
});

export const addPeriodProvince = call({
  method: 'POST',
  path: '/workbench/api/periods/{grantId}/provinces',
  summary: 'Adds a province to a period that has room for one, for good; for a main account only',
  access: 'member',
  input: z.object({ grantId: id, province: z.enum(provinces, '没有这个省份') }),
});

/** Null means no limit. */
const quotaUse = z.object({
  limit: z.number().int().nullable(),
  used: z.number().int(),
  left: z.number().int().nullable(),
});

export const getUserMemberInfo = call({
  method: 'GET',
  path: '/workbench/common/getUserMemberInfo',
  summary: "Today's quotas of the account, used and left",
  access: 'member',
  output: z.object({
    levelName: z.string(),
    endTime: instant.nullable(),
    /** Where a level covers some provinces only, this counts the notices outside them. */
    fullNotices: quotaUse,
    exportRows: quotaUse,
    resetsAt: instant,
  }),
});

export const getUserIsSenior = call({
  method: 'GET',
  path: '/workbench/common/getUserIsSenior',
  summary: 'Whether the level is the senior one or above',
  access: 'member',
  output: z.boolean(),
});

export const getMemberPermission = call({
  method: 'GET',
  path: '/workbench/common/getMemberPermission',
  summary: "The member's rights, the provinces where they hold, and the rights that hold elsewhere",
  access: 'member',
  output: z.object({ rights, provinces: z.array(z.string()).nullable(), baseRights: rights }),
});
