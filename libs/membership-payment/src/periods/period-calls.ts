import { endpoint } from '@tw/api';
import { getMemberPeriodInfo } from '@tw/contract';

export const { useQuery: usePeriods } = endpoint(getMemberPeriodInfo).query({
  provides: ['Membership'],
});
