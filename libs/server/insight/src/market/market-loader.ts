import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Db } from '@tw/server-platform';
import type { Search, Selection } from '@tw/server-search';
import type { MarketNotice } from './market-notice';
import { readMarketNotices } from './market.repository';
import { findOutliers, withoutOutliers } from './outliers';

const chunkSize = 500;

export function createMarketLoader(
  db: Db,
  search: Search,
  maxNotices: number,
  withOutliers: boolean,
) {
  /** Null for a market past the limit. */
  async function load(selection: Selection) {
    if ((await search.count(selection)) > maxNotices) return null;
    const read: MarketNotice[] = [];
    for await (const ids of search.scan(selection)) {
      for (let at = 0; at < ids.length; at += chunkSize) {
        read.push(...(await readMarketNotices(db, ids.slice(at, at + chunkSize))));
        // SQLite answers without ever leaving the event loop's turn.
        await yieldToOthers();
      }
    }
    read.sort((a, b) => a.id - b.id);
    const outliers = findOutliers(read);
    return { notices: withOutliers ? read : withoutOutliers(read, outliers), outliers };
  }

  /** As search sees it: a notice that repeats an amount counted elsewhere still has one. */
  async function countWithoutAmount(selection: Selection) {
    const priced = { ...selection, query: { ...selection.query, includeUnknownAmount: false } };
    return Math.max(0, (await search.count(selection)) - (await search.count(priced)));
  }

  return { load, countWithoutAmount };
}

export type MarketLoader = ReturnType<typeof createMarketLoader>;
