import { serviceNames, paths, servicePage, sitemap } from '@tw/contract';
import type { ServiceKind } from '@tw/contract-services';
import type { Feature, Page } from '@tw/ui';
import { createElement, lazy } from 'react';

const ServicePage = lazy(() => import('./requests/service-page'));
const EditorPage = lazy(() => import('./publishing/editor-page'));

// The names give the kinds without bringing the services' forms into the first download.
const servicePages = (Object.keys(serviceNames) as ServiceKind[]).map((service): Page => ({
  ...servicePage(service),
  component: () => createElement(ServicePage, { service }),
}));

export const services: Feature = {
  pages: [
    { ...sitemap.memberServices, component: lazy(() => import('./centre/centre-page')) },
    ...servicePages,
    {
      ...sitemap.serviceRequest,
      access: 'base',
      component: lazy(() => import('./requests/request-page')),
    },
    { ...sitemap.ownTenders, component: lazy(() => import('./publishing/tenders-page')) },
    { ...sitemap.newTender, under: paths.ownTenders, component: EditorPage },
    { ...sitemap.editTender, under: paths.ownTenders, component: EditorPage },
    {
      ...sitemap.entrustment,
      access: 'base',
      noCache: true,
      component: lazy(() => import('./entrustments/entrustment-page')),
    },
    { ...sitemap.introduction, component: lazy(() => import('./introduction/introduction-page')) },
  ],
  slots: { noticePanels: [lazy(() => import('./entrustments/publisher-note'))] },
};
