import type { Feature, Page } from '@tw/ui';
import { lazy } from 'react';
import type * as pages from './matches/pages';

type PageName = keyof typeof pages;

const page = (path: string, title: string, name: PageName): Page => ({
  path,
  title,
  component: lazy(async () => ({ default: (await import('./matches/pages'))[name] })),
});

export const subscriptions: Feature = {
  pages: [
    page('/subscribe/bidding', '招标订阅', 'BiddingPage'),
    page('/subscribe/upfront', '前期项目订阅', 'UpfrontPage'),
    page('/subscribe/proposed', '拟在建项目订阅', 'ProposedPage'),
    page('/subscribe/owner', '业主监控', 'OwnerPage'),
    page('/subscribe/rival', '对手监控', 'RivalPage'),
    page('/subscribe/agent', '代理监控', 'AgentPage'),
    {
      path: '/subscribe/push',
      under: '/subscribe/bidding',
      title: '推送设置',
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
