import type { MarketAnalysis, MarketOrder, MarketRankings, MarketScope } from '@tw/contract';
import type { Notices } from '@tw/server-notices';
import { Refusal, type Platform, type Viewer } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { byBand, byIndustry, byRegion } from './breakdowns';
import { compare } from './comparison';
import { discountsOf } from './discounts';
import { concentrationOf, rankParties, rankWinners, winBasisOf, winnersOf } from './leaders';
import { createMarketLoader } from './market-loader';
import { spanOf, trendOf } from './periods';
import { tally } from './tally';

export interface Dependencies {
  platform: Platform;
  notices: Notices;
  search: Search;
  maxNotices?: number;
}

const shownLeaders = 10;
const rankedLeaders = 50;

export function createMarkets({
  platform,
  notices: store,
  search,
  maxNotices = 100_000,
}: Dependencies) {
  async function open({ query, withOutliers }: MarketScope, viewer: Viewer) {
    const selection = await search.restrict(query, viewer);
    const loader = createMarketLoader(platform.db, search, maxNotices, withOutliers);
    const market = await loader.load(selection);
    if (!market) {
      const limit = maxNotices.toLocaleString('zh-CN');
      throw new Refusal('tooLarge', `一次最多分析 ${limit} 条公告，请缩小时间、地区或关键词的范围`);
    }
    const basis = {
      notices: market.notices.length,
      withoutAmount: await loader.countWithoutAmount(selection),
    };
    return { ...market, selection, loader, basis, winBasis: winBasisOf(market.notices) };
  }

  const titled = <Row extends { noticeId: number }>(rows: Row[]) =>
    Promise.all(
      rows.map(async (row) => {
        const [title = ''] = await store.titles([row.noticeId]);
        return { ...row, title };
      }),
    );

  async function analyse(scope: MarketScope, viewer: Viewer): Promise<MarketAnalysis> {
    const { notices, outliers, selection, loader, basis, winBasis } = await open(scope, viewer);
    const earlier = await compare(notices, selection, loader);
    const span = spanOf(notices);
    const winners = winnersOf(notices);
    const discounts = discountsOf(notices, shownLeaders);
    return {
      basis,
      winBasis,
      size: tally(notices),
      trend: span ? trendOf(notices, span) : [],
      undated: notices.filter(({ publishedAt }) => publishedAt === null).length,
      regions: byRegion(notices),
      industries: byIndustry(notices),
      bands: byBand(notices),
      owners: rankParties(notices, 'owner', 'count', shownLeaders),
      agents: rankParties(notices, 'agent', 'count', shownLeaders),
      winners: rankWinners(winners, 'amount', shownLeaders),
      concentration: concentrationOf(winners),
      discounts: { ...discounts, deepest: await titled(discounts.deepest) },
      comparison: earlier.comparison,
      outliers: await titled([...outliers, ...earlier.outliers]),
    };
  }

  async function rank(
    { by, ...scope }: MarketScope & { by: MarketOrder },
    viewer: Viewer,
  ): Promise<MarketRankings> {
    const { notices, outliers, basis, winBasis } = await open(scope, viewer);
    return {
      basis,
      winBasis,
      winners: rankWinners(winnersOf(notices), by, rankedLeaders),
      owners: rankParties(notices, 'owner', by, rankedLeaders),
      agents: rankParties(notices, 'agent', by, rankedLeaders),
      outliers: await titled(outliers),
    };
  }

  return { analyse, rank };
}
