import { endpoint } from '@tw/api';
import { getServiceFrequency, type ServiceFrequency } from '@tw/contract-services';

export const { useQuery: useFrequencies } = endpoint(getServiceFrequency).query({
  provides: ['ServiceRequests', 'Viewer'],
});

export function describeFrequency({ limit, left }: ServiceFrequency) {
  if (limit === 0) return '当前等级不含此服务';
  return left === 0 ? `今年的 ${limit} 次已用完` : `今年还可申请 ${left} 次，共 ${limit} 次`;
}
