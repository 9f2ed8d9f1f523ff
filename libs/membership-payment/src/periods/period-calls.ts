import { endpoint } from '@tw/api';
import { addPeriodProvince, getMemberPeriodInfo } from '@tw/contract';

export const { useQuery: usePeriods } = endpoint(getMemberPeriodInfo).query({
  provides: ['Membership'],
});

export const useAddProvince = endpoint(addPeriodProvince).action(['Membership', 'Viewer']);
