import { endpoint, upgradeNeeded, useAppDispatch } from '@tw/api';
import {
  listSubscriptions,
  subscriptionTypes,
  type SubscriptionType,
} from '@tw/contract-subscriptions';
import { useViewer } from '@tw/ui';

export const { useQuery: useSubscriptions } = endpoint(listSubscriptions).query({
  provides: ['Subscriptions', 'Marks'],
  quiet: true,
});

/**
 * Gives a check that opens the upgrade dialog where the level has no room for one more of a type,
 * so that nobody fills in the editor only to be refused.
 */
export function useRoomCheck() {
  const dispatch = useAppDispatch();
  const { granted } = useViewer().rights;
  const { data } = useSubscriptions();

  return function hasRoomFor(type: SubscriptionType) {
    const { right } = subscriptionTypes[type];
    const full = data && Object.values(data.byType).flat().length >= data.limit;
    const lacking = right && !granted.includes(right) ? right : full && 'subscriptions';
    if (lacking) dispatch(upgradeNeeded({ lacking, level: null }));
    return !lacking;
  };
}
