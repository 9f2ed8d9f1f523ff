import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import { analyseMarket, type NoticeQuery } from '@tw/contract';
import { PageLayout, QueryState } from '@tw/ui';
import { BreakdownCharts } from './breakdown-charts';
import { DiscountCharts } from './discount-charts';
import { LeaderCharts } from './leader-charts';
import { MarketFilters } from './market-filters';
import { MarketSize } from './market-size';
import { NoNotices } from './no-notices';
import { OutlierAlert } from './outlier-alert';
import { ComparisonChart, TrendChart } from './time-charts';
import { useMarketScope } from './use-market-scope';

const { useQuery: useMarket } = endpoint(analyseMarket).query({
  provides: ['Notices', 'Marks'],
  quiet: true,
});

const columns = { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' };

export default function MarketPage() {
  const { query, withOutliers, change } = useMarketScope();
  const analysis = useMarket({ query, withOutliers });
  const changeQuery = (next: NoticeQuery) => change({ query: next });

  return (
    <PageLayout
      title="市场分析"
      description="选一个产品或任意条件，看市场有多大、谁在买、谁在中标。"
    >
      <MarketFilters query={query} onChange={changeQuery} />
      {/* The figures of the last query must not stand under the conditions of the next. */}
      <QueryState query={{ ...analysis, data: analysis.currentData }}>
        {(market) =>
          market.size.notices === 0 ? (
            <NoNotices onChange={changeQuery} />
          ) : (
            <>
              <OutlierAlert
                outliers={market.outliers}
                counted={withOutliers}
                onChange={(counted) => change({ withOutliers: counted })}
              />
              <MarketSize market={market} query={query} />
              <TrendChart market={market} query={query} />
              <ComparisonChart market={market} query={query} />
              <Box sx={{ display: 'grid', gridTemplateColumns: columns, gap: 2 }}>
                <BreakdownCharts market={market} query={query} />
                <LeaderCharts market={market} query={query} />
                <DiscountCharts discounts={market.discounts} />
              </Box>
            </>
          )
        }
      </QueryState>
    </PageLayout>
  );
}
