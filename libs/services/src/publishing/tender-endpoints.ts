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
export const create = endpoint(createTender).action(tags);
export const save = endpoint(saveTender).action(tags);
export const discard = endpoint(discardTenderDraft).action(tags);
export const withdraw = endpoint(withdrawTender).action(tags);
