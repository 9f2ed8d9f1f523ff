import { judge, type Holdings } from '@tw/matching';
import { holdingsAmong } from '@tw/notice-reader';
import type { Identity } from '@tw/server-identity';
import type { Viewer } from '@tw/server-platform';
import type { Fit } from '@tw/vocabulary';
import { asksOfNotice, type StoredNotice } from '../catalogue/stored-notice';
import { closingOf } from '../projects/placement';

/** The certificates of a member's company, as notices name them. */
export const createHoldings =
  (identity: Identity) =>
  async ({ accountId }: Pick<Viewer, 'accountId'>): Promise<Holdings> => {
    const { qualifications, licencesListed } = await identity.companyOf(accountId);
    return { held: holdingsAmong(qualifications), licencesListed };
  };

export type HoldingsOf = ReturnType<typeof createHoldings>;

/** Gives each notice's verdict: null where it calls for no bids, or the level has no bid desk. */
export async function fitsFor(viewer: Viewer, holdingsOf: HoldingsOf, now: number) {
  const holdings = viewer.rights.granted.includes('bidDesk') ? await holdingsOf(viewer) : null;
  return (notice: StoredNotice): Fit | null => {
    const lots = holdings && asksOfNotice(notice);
    return holdings && lots && judge(lots, holdings, closingOf(notice.placement) ?? now);
  };
}
