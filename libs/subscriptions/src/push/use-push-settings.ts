import { endpoint } from '@tw/api';
import { getPushSettings } from '@tw/contract-subscriptions';

export const { useQuery: usePushSettings } = endpoint(getPushSettings).query({
  provides: ['Channels'],
  quiet: true,
});
