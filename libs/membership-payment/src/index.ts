import type { Feature } from '@tw/ui';
import { lazy } from 'react';
import { purchaseSlice } from './overlay/purchase-slice';

export const membershipPayment: Feature = {
  pages: [
    {
      path: '/myOrder/index',
      title: '我的订单',
      component: lazy(() => import('./orders/orders-page')),
    },
    {
      path: '/myOrder/quote',
      under: '/myOrder/index',
      title: '报价单',
      component: lazy(() => import('./orders/quote-page')),
    },
    {
      path: '/pay/standard',
      access: 'base',
      title: '购买会员',
      noCache: true,
      component: lazy(() => import('./levels/standard-page')),
    },
  ],
  slots: {
    overlay: [lazy(() => import('./overlay/purchase-overlay'))],
    userPopover: [lazy(() => import('./periods/periods-link'))],
    checkout: [lazy(() => import('./paying/checkout-dialog'))],
  },
  reducers: { [purchaseSlice.reducerPath]: purchaseSlice.reducer },
};
