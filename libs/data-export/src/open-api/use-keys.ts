import { endpoint } from '@tw/api';
import { listApiKeys, type createApiKey, type OutputOf } from '@tw/contract';

export const { useQuery: useKeys } = endpoint(listApiKeys).query({ provides: ['ApiKeys'] });

/** A key with its secret, which the server shows once. */
export type NewKey = OutputOf<typeof createApiKey>;
