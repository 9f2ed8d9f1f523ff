import { judgeCall, type Bidder, type Holdings } from '@tw/matching';
import { holdingsAmong, readGates } from '@tw/notice-reader';
import type { Identity } from '@tw/server-identity';
import type { Viewer } from '@tw/server-platform';
import { noStanding, outlookOf, type Fit, type Standing } from '@tw/vocabulary';
import { asksOfNotice, type StoredNotice } from '../catalogue/stored-notice';
import { closingOf } from '../projects/placement';
import type { Repositories } from '../storage/repositories';

type Account = Pick<Viewer, 'accountId'>;

function fitOf(notice: StoredNotice, bidder: Bidder, now: number): Fit | null {
  const lots = asksOfNotice(notice);
  const at = closingOf(notice.placement) ?? now;
  return lots && judgeCall(lots, (lot) => readGates(lot, notice), bidder, at);
}

/** Members' companies as bidders, and their verdicts. */
export function createBidders(identity: Identity, { notices }: Repositories) {
  let standingOf = async (_accountId: number): Promise<Standing> => noStanding;

  /** The certificates of a member's company, as notices name them. */
  async function holdingsOf({ accountId }: Account): Promise<Holdings> {
    const { qualifications, licencesListed } = await identity.companyOf(accountId);
    return { held: holdingsAmong(qualifications), licencesListed };
  }

  const bidderOf = async (account: Account): Promise<Bidder> => ({
    ...(await holdingsOf(account)),
    standing: await standingOf(account.accountId),
  });

  return {
    holdingsOf,
    bidderOf,

    /** For the lib above that keeps the standings. */
    takeStandingsFrom(source: typeof standingOf) {
      standingOf = source;
    },

    /** Gives each notice's verdict: null where it calls for no bids, or the level has no bid desk. */
    async fitsFor(viewer: Viewer, now: number) {
      const bidder = viewer.rights.granted.includes('bidDesk') ? await bidderOf(viewer) : null;
      return (notice: StoredNotice) => bidder && fitOf(notice, bidder, now);
    },

    /** Those of these notices that are not 可投. */
    async notBiddable(ids: number[], account: Account, now: number) {
      const bidder = await bidderOf(account);
      return (await notices.byIds(ids)).flatMap((notice) => {
        const fit = fitOf(notice, bidder, now);
        return fit && outlookOf(fit) === 'biddable' ? [] : notice.id;
      });
    },
  };
}

export type Bidders = ReturnType<typeof createBidders>;
