import { endpoint } from '@tw/api';
import type { Call } from '@tw/contract';
import { changeBidCard, listBidCards } from '@tw/contract-bid-desk';

/** Colleagues and notices change cards too, so a page that stays open keeps asking. */
export const live = {
  refetchOnMountOrArgChange: true,
  pollingInterval: 30_000,
  skipPollingIfUnfocused: true,
};

export const deskQuery = <C extends Call>(call: C) =>
  endpoint(call).query({ provides: ['BidCards'], quiet: true });

/** For a control that acts at once; a failure is a toast. */
export const deskMutation = <C extends Call>(call: C) =>
  endpoint(call).mutation({ invalidates: ['BidCards'] }).useMutation;

/** For a form, which shows a failure itself. */
export const deskAction = <C extends Call>(call: C) => endpoint(call).action(['BidCards']);

export const { useQuery: useCards } = deskQuery(listBidCards);
export const useChangeCard = deskMutation(changeBidCard);
