import { endpoint } from '@tw/api';
import { getTerms } from '@tw/contract';

export const { useQuery: useTerms } = endpoint(getTerms).query({ provides: ['Terms'] });
