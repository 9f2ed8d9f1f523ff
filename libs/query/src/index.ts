import { samplePath, searchPaths, sitemap } from '@tw/contract';
import type { Feature, Page } from '@tw/ui';
import type { Collection } from '@tw/vocabulary';
import { createElement, lazy, type ComponentType } from 'react';
import { detailPages } from './detail/pages';

type Load = () => Promise<ComponentType<{ collection: Collection }>>;

const loadSearch: Load = async () => (await import('./search-page')).SearchPage;
const loadSample: Load = async () => (await import('./sample/sample-page')).SamplePage;

const pageOf = (load: Load, shown: Collection) =>
  lazy(async () => {
    const component = await load();
    return { default: () => createElement(component, { collection: shown }) };
  });

const pagesOf = (shown: Collection): Page[] => [
  {
    ...sitemap[`${shown}Search`],
    component: pageOf(loadSearch, shown),
  },
  {
    path: samplePath(shown),
    under: searchPaths[shown],
    access: 'base',
    title: '查看样例',
    component: pageOf(loadSample, shown),
  },
];

export const query: Feature = {
  pages: [
    ...pagesOf('notice'),
    ...pagesOf('approval'),
    ...pagesOf('proposed'),
    ...detailPages,
    { ...sitemap.sample, access: 'base', component: pageOf(loadSample, 'notice') },
    { ...sitemap.sources, component: lazy(() => import('./sources/sources-page')) },
  ],
  slots: {
    dashboard: [lazy(() => import('./dashboard/newest-card'))],
  },
};
