import { endpoint } from '@tw/api';
import { listApiKeys } from '@tw/contract';

export const { useQuery: useKeys } = endpoint(listApiKeys).query({ provides: ['ApiKeys'] });
