import { paths, sitemap } from '@tw/contract';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';
import { purchaseSlice } from './overlay/purchase-slice';

export const membershipPayment: Feature = {
  pages: [
    { ...sitemap.orders, component: lazy(() => import('./orders/orders-page')) },
    { ...sitemap.quote, under: paths.orders, component: lazy(() => import('./orders/quote-page')) },
    {
      ...sitemap.purchase,
      access: 'base',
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
