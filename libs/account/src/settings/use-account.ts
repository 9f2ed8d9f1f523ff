import { endpoint } from '@tw/api';
import { getBaseUserInfo } from '@tw/contract';

export const { useQuery: useAccount } = endpoint(getBaseUserInfo).query({ provides: ['Account'] });
