import { downloadMyData } from '@tw/contract';
import { RawReply, route, type Platform } from '@tw/server-platform';
import { hourMs, shanghaiDay, shanghaiIso } from '@tw/vocabulary';

/** The libs that hold a member's data, in the order of the file's sections. */
const holding = [
  'identity',
  'membership',
  'billing',
  'subscriptions',
  'notices',
  'search',
  'exports',
  'openApi',
  'reports',
  'bidDesk',
  'eligibility',
  'triage',
  'services',
  'messaging',
  'tracking',
] as const;
const sectionNames: Record<string, string> = {
  identity: 'account',
  eligibility: 'standing',
  tracking: 'usage',
};

export type Holders = Record<
  (typeof holding)[number],
  { personalData(userId: number): Promise<unknown> }
>;

const perMember = { max: 10, windowMs: hourMs };

/** No count or id is as large as a time in milliseconds, and an amount says that it is in fen. */
const withReadableTimes = (name: string, value: unknown) =>
  typeof value === 'number' && value > 1e11 && value < 1e14 && !name.endsWith('Fen')
    ? shanghaiIso(value)
    : value;

/** One JSON file, with a section for each holder. */
export const myDataRoute = ({ clock, limits }: Platform, holders: Holders) =>
  route(downloadMyData, async ({ viewer: { userId } }) => {
    await limits.spend(`my-data:${userId}`, perMember, '下载过于频繁');
    const now = clock.now();
    const data: Record<string, unknown> = { exportedAt: now };
    for (const lib of holding)
      data[sectionNames[lib] ?? lib] = await holders[lib].personalData(userId);
    return RawReply.download(
      JSON.stringify(data, withReadableTimes, 2),
      'application/json; charset=utf-8',
      `我的数据-${shanghaiDay(now)}.json`,
    );
  });
