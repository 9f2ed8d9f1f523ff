import { paths, sitemap } from '@tw/contract';
import type { SubscriptionType } from '@tw/contract-subscriptions';
import type { Feature, Page } from '@tw/ui';
import { createElement, lazy } from 'react';

const SubscriptionsPage = lazy(() => import('./matches/subscriptions-page'));

const page = (type: SubscriptionType): Page => ({
  ...sitemap[`${type}Subscriptions`],
  component: () => createElement(SubscriptionsPage, { type }),
});

export const subscriptions: Feature = {
  pages: [
    ...(['bidding', 'upfront', 'proposed', 'owner', 'rival', 'agent'] as const).map(page),
    {
      ...sitemap.push,
      under: paths.biddingSubscriptions,
      component: lazy(() => import('./push/push-page')),
    },
  ],
  slots: {
    searchActions: [lazy(() => import('./slots/subscribe-button'))],
    organisationActions: [lazy(() => import('./slots/monitor-button'))],
    noticeActions: [lazy(() => import('./slots/verdict-button'))],
    dashboard: [
      lazy(() => import('./slots/today-card')),
      lazy(() => import('./slots/followed-card')),
    ],
  },
};
