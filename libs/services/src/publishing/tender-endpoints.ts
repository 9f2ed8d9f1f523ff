import { endpoint, type Tag } from '@tw/api';
import {
  createTender,
  discardTenderDraft,
  getOwnTender,
  listOwnTenders,
  saveTender,
  withdrawTender,
} from '@tw/contract-services';

const tags: Tag[] = ['PublishedTenders'];

export const { useQuery: useTenders } = endpoint(listOwnTenders).query({ provides: tags });
export const { useQuery: useTender } = endpoint(getOwnTender).query({ provides: tags });
export const useCreate = endpoint(createTender).action(tags);
export const useSave = endpoint(saveTender).action(tags);
export const useDiscard = endpoint(discardTenderDraft).action(tags);
export const useWithdraw = endpoint(withdrawTender).action(tags);
