import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Search, Selection } from '@tw/server-search';
import type { CensusReader } from '../blocks/census';
import { inOrderOfProject, Market } from './market';
import type { Scratch } from './scratch';

export function createMarketLoader(readCensus: CensusReader, search: Search, scratch: Scratch) {
  /** The census is read second, so that it holds every id that search has. */
  async function load(selection: Selection) {
    const found = await search.ids(selection);
    const census = await readCensus();
    const ids = inOrderOfProject(found, census.columns.projectId, scratch);
    await yieldToOthers();
    return new Market(census, ids, scratch);
  }

  /** As search sees it: a notice that repeats an amount counted elsewhere still has one. */
  async function countWithoutAmount(selection: Selection) {
    const priced = { ...selection, query: { ...selection.query, includeUnknownAmount: false } };
    const [all, withAmount] = await Promise.all([search.count(selection), search.count(priced)]);
    return Math.max(0, all - withAmount);
  }

  return { load, countWithoutAmount };
}

export type MarketLoader = ReturnType<typeof createMarketLoader>;
