import { paths, sitemap } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const dataPages: Page[] = [
  { ...sitemap.officeImport, component: lazy(() => import('./importing/import-page')) },
  { ...sitemap.officeSources, component: lazy(() => import('./sources/sources-page')) },
  {
    ...sitemap.officeKnownSites,
    under: paths.officeSources,
    component: lazy(() => import('./sources/known-sites-page')),
  },
  {
    ...sitemap.officeNewSource,
    under: paths.officeSources,
    component: lazy(() => import('./sources/new-source-page')),
  },
  {
    ...sitemap.officeSource,
    under: paths.officeSources,
    component: lazy(() => import('./sources/source-page')),
  },
  { ...sitemap.officeQuality, component: lazy(() => import('./quality/quality-page')) },
  { ...sitemap.officeNotices, component: lazy(() => import('./notices/notices-page')) },
  {
    ...sitemap.officeOrganisations,
    component: lazy(() => import('./organisations/organisations-page')),
  },
  { ...sitemap.officeContacts, component: lazy(() => import('./contacts/contacts-page')) },
];
