import type { MarketOrder, MarketScope } from '@tw/contract';
import { queryFromParams } from '@tw/ui';
import { useSearchParams } from 'react-router';
import { scopeToParams } from './addresses';

type Choices = MarketScope & { by: MarketOrder };

/** What is analysed lives in the address, so that it can be shared and the back button works. */
export function useMarketScope() {
  const [params, setParams] = useSearchParams();
  const choices: Choices = {
    query: { ...queryFromParams(params), collection: 'notice' },
    withOutliers: params.has('withOutliers'),
    by: params.get('by') === 'count' ? 'count' : 'amount',
  };

  function change(changed: Partial<Choices>) {
    const { by, ...scope } = { ...choices, ...changed };
    const next = scopeToParams(scope);
    if (by === 'count') next.set('by', by);
    setParams(next);
  }

  return { ...choices, change };
}
