import { endpoint } from '@tw/api';
import {
  abandonOrder,
  cancelOrder,
  getPayStatus,
  listOrders,
  payOrder,
  requestInvoice,
} from '@tw/contract';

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

export const { useMutation: useCancelOrder } = endpoint(cancelOrder).mutation({
  invalidates: ['Orders'],
});

export const { useMutation: useRequestInvoice } = endpoint(requestInvoice).mutation({
  invalidates: ['Orders'],
});
