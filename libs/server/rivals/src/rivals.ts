import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { getPriceGuide, getRivals } from '@tw/contract-bid-desk';
import { missingNotice } from '@tw/server-notices';
import { route, type Viewer } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { projectsIn, type Tender } from './contest';
import { likelyBidders } from './likely-bidders';
import { marketOf, type Market } from './market';
import { ownerRecordOf } from './owner-record';
import { createPastContests } from './past-contests';
import { pricesAround } from './prices';

const keptMarkets = 10;

export function createRivals({ identity, notices, search }: UpToSearch) {
  const pastContests = createPastContests(search, notices.lookups);

  async function study(id: number, viewer: Viewer) {
    const [shown] = await notices.particulars([id], viewer);
    const [tender] = await notices.lookups.subjects([id]);
    if (!shown || !tender) throw missingNotice();
    const market = marketOf(await pastContests(tender, viewer));
    await yieldToOthers();
    return { tender, budgetFen: shown.budgetFen, market };
  }

  /** A tender's page asks for rivals and prices at once, and the two share one study while it runs. */
  const running = new Map<string, ReturnType<typeof study>>();
  function tenderOf(id: number, viewer: Viewer) {
    const key = `${viewer.userId} ${id}`;
    const studied = running.get(key) ?? study(id, viewer).finally(() => running.delete(key));
    running.set(key, studied);
    return studied;
  }

  return {
    routes: [
      route(getRivals, async ({ viewer, input }) => {
        const { tender, market } = await tenderOf(input.id, viewer);
        const { contests } = market;
        const isOwn = await notices.isNamed((await identity.companyOf(viewer.accountId)).name);
        return {
          projects: projectsIn(contests),
          placed: tender.province !== null,
          bidders: likelyBidders(tender, market, isOwn),
          owner: tender.buyer === null ? null : ownerRecordOf(tender.buyer, contests),
        };
      }),
      route(getPriceGuide, async ({ viewer, input }) => {
        const { tender, budgetFen, market } = await tenderOf(input.id, viewer);
        return { budgetFen, ...pricesAround(tender, market) };
      }),
    ],

    /** For one run through tenders that need not be stored, with no level's limits. It keeps the last few markets. */
    bidderFinder() {
      const markets = new Map<string, Market>();
      return async (tender: Tender) => {
        const key = JSON.stringify([tender.province, tender.city, tender.buyer]);
        const market = markets.get(key) ?? marketOf(await pastContests(tender, null));
        if (markets.size === keptMarkets) markets.clear();
        markets.set(key, market);
        return likelyBidders(tender, market);
      };
    },
  };
}
