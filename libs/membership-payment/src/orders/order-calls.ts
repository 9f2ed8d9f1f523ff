import { endpoint } from '@tw/api';
import { abandonOrder, getPayStatus, listOrders, payOrder } from '@tw/contract';

export const { useQuery: useOrders } = endpoint(listOrders).query({ provides: ['Orders'] });

export const { useQuery: useOrder } = endpoint(getPayStatus).query({
  provides: ['Orders'],
  quiet: true,
});

export const { useMutation: usePayOrder } = endpoint(payOrder).mutation({
  invalidates: ['Orders'],
  quiet: true,
});

export const { initiate: abandon } = endpoint(abandonOrder).mutation({
  invalidates: ['Orders'],
  quiet: true,
  keepalive: true,
});
