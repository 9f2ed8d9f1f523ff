import { endpoint, type Tag } from '@tw/api';
import {
  createTender,
  discardTenderDraft,
  getOwnTender,
  listOwnTenders,
  saveTender,
  withdrawTender,
} from '@tw/contract';

const tags: Tag[] = ['PublishedTenders'];
const change = { invalidates: tags, quiet: true };

export const { useQuery: useTenders } = endpoint(listOwnTenders).query({ provides: tags });
export const { useQuery: useTender } = endpoint(getOwnTender).query({ provides: tags });
export const { useMutation: useCreate } = endpoint(createTender).mutation(change);
export const { useMutation: useSave } = endpoint(saveTender).mutation(change);
export const { useMutation: useDiscard } = endpoint(discardTenderDraft).mutation(change);
export const { useMutation: useWithdraw } = endpoint(withdrawTender).mutation(change);
