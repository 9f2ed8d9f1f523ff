import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Search, Selection } from '@tw/server-search';
import type { ArchiveReader } from '../blocks/archive';
import { marketOf } from './market';
import { findOutliers, forgetAmounts } from './outliers';

export function createMarketLoader(archive: ArchiveReader, search: Search, withOutliers: boolean) {
  /** The archive is read second, so that it holds every id that search has. */
  async function load(selection: Selection) {
    const ids = await search.ids(selection);
    const market = marketOf(await archive(), ids);
    await yieldToOthers();
    const outliers = findOutliers(market);
    if (!withOutliers) forgetAmounts(market, outliers);
    return { market, outliers };
  }

  /** As search sees it: a notice that repeats an amount counted elsewhere still has one. */
  async function countWithoutAmount(selection: Selection) {
    const priced = { ...selection, query: { ...selection.query, includeUnknownAmount: false } };
    return Math.max(0, (await search.count(selection)) - (await search.count(priced)));
  }

  return { load, countWithoutAmount };
}

export type MarketLoader = ReturnType<typeof createMarketLoader>;
