import { serviceNames } from '@tw/contract';
import { ownTendersPath, serviceKind, servicePath } from '@tw/contract-services';
import type { Feature, Page } from '@tw/ui';
import { createElement, lazy } from 'react';

const ServicePage = lazy(() => import('./requests/service-page'));
const EditorPage = lazy(() => import('./publishing/editor-page'));

const servicePages = serviceKind.options.map((service): Page => ({
  path: servicePath(service),
  title: serviceNames[service],
  component: () => createElement(ServicePage, { service }),
}));

export const services: Feature = {
  pages: [
    {
      path: '/memberSer/index',
      title: '会员服务',
      component: lazy(() => import('./centre/centre-page')),
    },
    ...servicePages,
    {
      path: '/serviceRequest',
      title: '服务申请',
      access: 'base',
      component: lazy(() => import('./requests/request-page')),
    },
    {
      path: ownTendersPath,
      title: '我发布的招标',
      component: lazy(() => import('./publishing/tenders-page')),
    },
    {
      path: '/publishBidding/new/:type',
      under: ownTendersPath,
      title: '新建发布',
      component: EditorPage,
    },
    {
      path: '/publishBidding/edit/:id',
      under: ownTendersPath,
      title: '编辑发布',
      component: EditorPage,
    },
    {
      path: '/entrustDetail',
      title: '业主委托',
      access: 'base',
      noCache: true,
      component: lazy(() => import('./entrustments/entrustment-page')),
    },
    {
      path: '/introduction',
      title: '功能介绍',
      component: lazy(() => import('./introduction/introduction-page')),
    },
  ],
  slots: { noticePanels: [lazy(() => import('./entrustments/publisher-note'))] },
};
