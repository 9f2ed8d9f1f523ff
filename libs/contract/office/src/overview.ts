import { call } from '@tw/contract';
import { day, id, instant } from '@tw/vocabulary';
import { z } from 'zod';

const count = z.number().int();
const tally = z.array(z.object({ name: z.string(), members: count }));

const setUpStep = z.enum(['data', 'payment', 'sms', 'mail', 'filingNumber', 'phones']);
export type SetUpStep = z.output<typeof setUpStep>;

const businessOverview = z.object({
  toSetUp: z.array(setUpStep),
  members: count,
  /** Accounts with bought days that run or wait now. */
  paying: count,
  /** One row for each day of the span, which ends today. */
  daily: z.array(z.object({ day, signUps: count, revenueFen: count.nullable() })),
  /** For finance and administrators only, as is `revenueFen`. */
  money: z
    .object({
      paidFen: count,
      refundedFen: count,
      transfersDue: count,
      invoicesDue: count,
      troubled: count,
    })
    .nullable(),
  /** Accounts whose last period ends within 30 days; the 100 nearest are listed. */
  renewals: z.object({
    total: count,
    items: z.array(
      z.object({
        userId: id,
        phone: z.string(),
        companyName: z.string().nullable(),
        levelName: z.string(),
        endsAt: instant,
        bought: z.boolean(),
      }),
    ),
  }),
  /** Each step counts those of the step before who took it within the span. */
  funnel: z.object({ visited: count, sawOffer: count, ordered: count, paid: count }),
  topPages: tally,
  /** The rights and limits whose lack opened the upgrade dialog. */
  topLacks: tally,
});
export type BusinessOverview = z.output<typeof businessOverview>;

export const getBusinessOverview = call({
  access: 'staff',
  roles: ['finance', 'support'],
  method: 'GET',
  path: '/workbench/backend/overview',
  summary: "The brand's sign-ups, revenue, renewals and funnel, and what is still to set up",
  input: z.object({ days: z.number().int().min(1).max(366).default(30) }),
  output: businessOverview,
});
