import type { MarketOrder, MarketScope } from '@tw/contract-insight';
import { queryFromParams, queryToParams } from '@tw/notice-screens';
import { useSearchParams } from 'react-router';

type Choices = MarketScope & { by: MarketOrder };

/** What is analysed lives in the address, so that it can be shared and the back button works. */
export function useMarketScope() {
  const [params, setParams] = useSearchParams();
  const choices: Choices = {
    query: { ...queryFromParams(params), collection: 'notice' },
    by: params.get('by') === 'count' ? 'count' : 'amount',
  };

  function change(changed: Partial<Choices>) {
    const { by, query } = { ...choices, ...changed };
    const next = queryToParams(query);
    if (by === 'count') next.set('by', by);
    setParams(next);
  }

  return { ...choices, change };
}
