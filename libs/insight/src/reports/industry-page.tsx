import { MarketFilters } from '../market/market-filters';
import { useMarketScope } from '../market/use-market-scope';
import { ReportsPage } from './reports-page';

export default function IndustryReportsPage() {
  const { query, change } = useMarketScope();
  return (
    <ReportsPage kind="industry" subject={{ kind: 'industry', query }}>
      <MarketFilters query={query} onChange={(next) => change({ query: next })} />
    </ReportsPage>
  );
}
