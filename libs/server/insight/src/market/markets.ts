import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type {
  listMarketPart,
  MarketAnalysis,
  MarketOrder,
  MarketRankings,
  MarketScope,
} from '@tw/contract-insight';
import type { Viewer } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { sumOf } from '@tw/vocabulary';
import type { z } from 'zod';
import type { CensusReader } from '../blocks/census';
import { titled } from '../titles';
import { breakdownsOf } from './breakdowns';
import { compare } from './comparison';
import { discountsOf } from './discounts';
import { concentrationOf, partiesOf, rank, winBasisOf, winnersOf } from './leaders';
import type { Market } from './market';
import { createMarketLoader } from './market-loader';
import { noticesOfPart } from './parts';
import { createScratchLender, type Scratch } from './scratch';

const shownLeaders = 10;
const rankedLeaders = 50;

/** Each pass over a large market takes some milliseconds, and other requests get a turn before it. */
async function inTurn<Result>(pass: () => Result) {
  await yieldToOthers();
  return pass();
}

export function createMarkets({ notices, search }: UpToSearch, census: CensusReader) {
  const { namesOf, byName } = notices.organisations;

  /** With no viewer, no level's limits apply, and notices go without their titles. */
  async function open({ query }: MarketScope, viewer: Viewer | null, scratch: Scratch) {
    const selection = viewer ? await search.restrict(query, viewer) : search.unrestricted(query);
    const loader = createMarketLoader(census, search, scratch);
    const [market, withoutAmount] = await Promise.all([
      loader.load(selection),
      loader.countWithoutAmount(selection),
    ]);
    const basis = { notices: market.ids.length, withoutAmount };
    return { market, selection, loader, basis };
  }

  async function figuresOf(market: Market, viewer: Viewer | null) {
    const breakdowns = await inTurn(() => breakdownsOf(market));
    const wins = await inTurn(() => market.listWins());
    const winners = await inTurn(() => winnersOf(market, wins, 'amount'));
    const discounts = await inTurn(() => discountsOf(market, wins, shownLeaders));
    const leading = (role: 'owner' | 'agent') =>
      inTurn(() => rank(partiesOf(market, role, 'count'), shownLeaders, namesOf));
    return {
      ...breakdowns,
      undated: market.ids.length - sumOf(breakdowns.trend, (step) => step.notices),
      winBasis: winBasisOf(wins),
      owners: await leading('owner'),
      agents: await leading('agent'),
      winners: await rank(winners, shownLeaders, namesOf),
      concentration: concentrationOf(winners),
      discounts: { ...discounts, deepest: await titled(notices, discounts.deepest, viewer) },
    };
  }

  async function analyse(
    scope: MarketScope,
    viewer: Viewer | null,
    scratch: Scratch,
  ): Promise<MarketAnalysis> {
    const { market, selection, loader, basis } = await open(scope, viewer, scratch);
    // The comparison waits for the index, which works meanwhile.
    const [comparison, figures] = await Promise.all([
      compare(market, selection, loader),
      figuresOf(market, viewer),
    ]);
    return {
      basis,
      ...figures,
      comparison,
    };
  }

  async function rankings(
    { by, ...scope }: MarketScope & { by: MarketOrder },
    viewer: Viewer,
    scratch: Scratch,
  ): Promise<MarketRankings> {
    const { market, basis } = await open(scope, viewer, scratch);
    const wins = market.listWins();
    return {
      basis,
      winBasis: winBasisOf(wins),
      winners: await inTurn(() => rank(winnersOf(market, wins, by), rankedLeaders, namesOf)),
      owners: await inTurn(() => rank(partiesOf(market, 'owner', by), rankedLeaders, namesOf)),
      agents: await inTurn(() => rank(partiesOf(market, 'agent', by), rankedLeaders, namesOf)),
    };
  }

  async function listPart(
    input: z.output<typeof listMarketPart.input>,
    viewer: Viewer,
    scratch: Scratch,
  ) {
    const { part, page, size } = input;
    const { market } = await open(input, viewer, scratch);
    const named = 'name' in part ? await byName(part.name) : undefined;
    const { ids, ...found } = noticesOfPart(market, part, page * size, named?.id);
    return { ...found, items: await notices.summaries(ids.slice((page - 1) * size), viewer) };
  }

  const lend = createScratchLender();
  const withScratch =
    <Input, Who, Result>(work: (input: Input, viewer: Who, scratch: Scratch) => Promise<Result>) =>
    (input: Input, viewer: Who) =>
      lend((scratch) => work(input, viewer, scratch));

  return {
    analyse: withScratch(analyse),
    rankings: withScratch(rankings),
    listPart: withScratch(listPart),
  };
}

export type Markets = ReturnType<typeof createMarkets>;
