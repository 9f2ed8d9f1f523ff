import type { Right } from '@tw/vocabulary';
import type { Level } from './level';

type Row = [
  name: string,
  yuanAYear: number,
  subscriptions: number,
  provinces: number | null,
  historyDays: number | null,
  exportRowsPerDay: number,
  reportsPerMonth: number,
  subAccounts: number,
  adds: Right[],
];

const all = null;

// prettier-ignore
const rows: Row[] = [
  ['注册用户',          0,   1, all,   90,      0,  0,  0, []],
  ['标讯通会员',      399,   3,   1,  365,      0,  0,  0, ['contacts', 'push', 'bidDesk']],
  ['普通会员',        980,   5,   3, 1095,    100,  0,  0, ['upfrontSubscriptions', 'organisationContacts']],
  ['高级会员',      2_980,  10, all,  all,    500,  0,  1, ['approvalQuery', 'buildQuery', 'proposedSubscriptions']],
  ['VIP会员',       5_980,  30, all,  all,  2_000,  0,  3, ['monitors', 'enterpriseAnalysis']],
  ['AI大数据会员',  9_800,  50, all,  all,  5_000,  0,  5, ['marketAnalysis', 'forecasts', 'priceGuidance']],
  ['白金会员',     15_800, 100, all,  all, 10_000, 10, 10, ['reports', 'rankings']],
  ['至尊会员',     25_800, 200, all,  all, 50_000, 30, 30, ['api']],
];

/** What a brand starts with. Each level has every right of those under it. */
export const defaultLevels = rows.map(
  (
    [name, yuan, subscriptions, provinces, historyDays, exportRowsPerDay, reports, subAccounts],
    rank,
  ): Omit<Level, 'id'> => ({
    rank,
    name,
    priceFen: yuan * 100,
    timeRange: 1,
    unit: 'year',
    rights: {
      subscriptions,
      provinces,
      historyDays,
      fullNoticesPerDay: rank === 0 ? 10 : null,
      exportRowsPerDay,
      reportsPerMonth: reports,
      subAccounts,
      granted: rows.slice(0, rank + 1).flatMap((row) => row[8]),
    },
  }),
);
