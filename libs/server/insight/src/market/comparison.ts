import type { MarketAnalysis } from '@tw/contract-insight';
import type { Selection } from '@tw/server-search';
import { shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import type { Market } from './market';
import type { MarketLoader } from './market-loader';
import { currentPeriod, periodBefore, spanOf, tallyPeriod } from './periods';

/** Notices that a level hides from the earlier period would pass for growth. */
function reaches({ reach, query }: Selection, day: string) {
  if (!reach) return true;
  const atHome =
    query.regions.length > 0 &&
    query.regions.every((region) =>
      reach.provinces?.some((province) => region.startsWith(province)),
    );
  const limits = atHome ? [reach.since] : [reach.since, reach.sinceElsewhere];
  return limits.every((since) => since === null || since <= startOfShanghaiDay(day));
}

/** Sets a period beside the one before. */
export async function compare(
  market: Market,
  selection: Selection,
  { load, countWithoutAmount }: MarketLoader,
): Promise<MarketAnalysis['comparison']> {
  const { query, now } = selection;
  const span = spanOf(market);
  if (!span) return { status: 'undated' };
  const current = currentPeriod(query, span, shanghaiDay(now));
  const previous = periodBefore(current);
  if (previous.from < '1970' || !reaches(selection, previous.from))
    return { status: 'beyondReach' };

  const upTo = (publishedTo: string) => ({
    ...selection,
    query: { ...query, publishedFrom: previous.from, publishedTo },
  });
  const earlier = query.publishedFrom ? await load(upTo(previous.to)) : market;
  return {
    status: 'compared',
    current: tallyPeriod(market, current),
    previous: tallyPeriod(earlier, previous),
    withoutAmount: await countWithoutAmount(upTo(current.to)),
  };
}
