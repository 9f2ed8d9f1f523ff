import { fen, id, provinces, rights } from '@tw/vocabulary';
import { z } from 'zod';

export const periodUnits = {
  year: { label: '年', days: 365 },
  month: { label: '个月', days: 31 },
} as const;

export const seniorRank = 3;

export const memberLevel = z.object({
  id,
  /** 0 is the registered user, which is not sold. */
  rank: z.number().int(),
  mlevelname: z.string(),
  /** The price of one period, in fen. */
  annualfees: fen,
  timeRange: z.number().int().positive(),
  unit: z.enum(['year', 'month']),
  rights,
});

export type MemberLevel = z.output<typeof memberLevel>;

export const levelChoice = z.object({
  upgradeId: id,
  /** Needed for a level that covers some provinces only, and ignored for the others. */
  provinces: z.array(z.enum(provinces, '没有这个省份')).max(provinces.length).default([]),
});

/** The provinces of the level in use, which a higher one that interrupts it must go on covering. */
export const provincesKept = (
  held: { rank: number; provinces: string[] | null } | undefined,
  bought: { rank: number },
) => (held && held.rank < bought.rank ? (held.provinces ?? []) : []);
