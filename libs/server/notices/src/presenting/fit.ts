import type { Fit, HeldQualification } from '@tw/contract';
import { judge } from '@tw/matching';
import { parseQualification } from '@tw/notice-reader';
import type { Identity } from '@tw/server-identity';
import type { Viewer } from '@tw/server-platform';
import { demandOfNotice, type StoredNotice } from '../catalogue/stored-notice';
import { closingOf } from '../projects/standing';

/** Members type what their certificate says, which may be an older name or hold the grade. */
export function underTodaysName(held: HeldQualification): HeldQualification {
  const parsed = parseQualification(held.name + (held.grade ?? ''));
  return { ...held, name: parsed?.name ?? held.name, grade: parsed?.grade ?? null };
}

/** The qualifications of a member's company, as notices name them. */
export const createHoldings = (identity: Identity) => async (viewer: Viewer) =>
  (await identity.companyOf(viewer.accountId)).qualifications.map(underTodaysName);

export type HoldingsOf = ReturnType<typeof createHoldings>;

/** Gives each notice's verdict: null where it calls for no bids, or the level has no bid desk. */
export async function fitsFor(viewer: Viewer, holdingsOf: HoldingsOf, now: number) {
  const holdings = viewer.rights.granted.includes('bidDesk') ? await holdingsOf(viewer) : null;
  return (notice: StoredNotice): Fit | null => {
    const demand = demandOfNotice(notice);
    if (!holdings || !demand) return null;
    const { verdict, reason } = judge(demand, holdings, closingOf(notice.standing) ?? now);
    return { verdict, reason };
  };
}
