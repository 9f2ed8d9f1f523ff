import { endpoint } from '@tw/api';
import { guessInterests, proposeSubscriptions } from '@tw/contract-subscriptions';

export const { useQuery: useGuess } = endpoint(guessInterests).query({
  provides: ['Company'],
  quiet: true,
});

export const { useQuery: useProposals } = endpoint(proposeSubscriptions).query({
  provides: ['Company', 'Subscriptions'],
  quiet: true,
});
