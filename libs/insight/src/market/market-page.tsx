import { endpoint } from '@tw/api';
import { analyseMarket } from '@tw/contract-insight';
import { PageLayout, QueryState } from '@tw/ui';
import type { NoticeQuery } from '@tw/vocabulary';
import { ReportButton } from '../reports/report-button';
import { MarketFilters } from './market-filters';
import { MarketPanels } from './market-panels';
import { MarketSize } from './market-size';
import { NoNotices } from './no-notices';
import { useMarketScope } from './use-market-scope';

const { useQuery: useMarket } = endpoint(analyseMarket).query({
  provides: ['Notices', 'Marks'],
  quiet: true,
});

export default function MarketPage() {
  const { query, change } = useMarketScope();
  const analysis = useMarket({ query });
  const changeQuery = (next: NoticeQuery) => change({ query: next });

  return (
    <PageLayout
      title="市场分析"
      description="选一个产品或任意条件，看市场有多大、谁在买、谁在中标。"
      actions={<ReportButton subject={{ kind: 'industry', query }} />}
    >
      <MarketFilters query={query} onChange={changeQuery} />
      {/* The figures of the last query must not stand under the conditions of the next. */}
      <QueryState query={{ ...analysis, data: analysis.currentData }}>
        {(market) =>
          market.size.notices === 0 ? (
            <NoNotices onChange={changeQuery} />
          ) : (
            <>
              <MarketSize market={market} query={query} />
              <MarketPanels market={market} query={query} />
            </>
          )
        }
      </QueryState>
    </PageLayout>
  );
}
