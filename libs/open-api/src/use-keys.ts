import { endpoint } from '@tw/api';
import type { OutputOf } from '@tw/contract';
import { listApiKeys, type createApiKey } from '@tw/contract-open-api';

export const { useQuery: useKeys } = endpoint(listApiKeys).query({ provides: ['ApiKeys'] });

/** A key with its secret, which the server shows once. */
export type NewKey = OutputOf<typeof createApiKey>;
