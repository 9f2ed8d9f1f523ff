import { afreshPrefix } from '@tw/contract';
import type { Page } from '@tw/ui';
import { matchRoutes, parsePath, type Location } from 'react-router';

export interface Tab {
  /** The path, and the `id` parameter if there is one. Filters in the address stay within a tab. */
  key: string;
  page: Page;
  location: Location;
  title: string;
  /** Rises at each refresh, which mounts the page anew. */
  generation: number;
  /** The order of showing; 0 for a pinned or restored tab that has not been shown, and so not mounted. */
  shown: number;
  /** Its page may hold input that is not saved. */
  typedIn?: boolean;
}

/** Every tab holds its page in memory, so the one unseen for longest gives way, those typed in last. */
const maxTabs = 20;

export function tabKey({ pathname, search }: Pick<Location, 'pathname' | 'search'>) {
  const id = new URLSearchParams(search).get('id');
  const path = pathname.replace(/\/+$/, '');
  return id === null ? path : `${path}?id=${id}`;
}

const pageAt = (pages: Page[], { pathname }: Location) =>
  matchRoutes(
    pages.map((page) => ({ path: page.path, page })),
    pathname,
  )?.[0]?.route.page;

function newTab(pages: Page[], location: Location, title?: string): Tab[] {
  const page = pageAt(pages, location);
  return page
    ? [
        {
          key: tabKey(location),
          page,
          location,
          title: title ?? page.title,
          generation: 0,
          shown: 0,
        },
      ]
    : [];
}

const locationOf = (address: string): Location => ({
  pathname: '/',
  search: '',
  hash: '',
  state: null,
  key: 'restored',
  ...parsePath(address),
});

/** The pinned pages, then the saved tabs whose pages are still routed. */
export function firstTabs(pages: Page[], saved: { address: string; title: string }[]) {
  const tabs = [
    ...pages.filter(({ pinned }) => pinned).flatMap(({ path }) => newTab(pages, locationOf(path))),
    ...saved.flatMap(({ address, title }) => newTab(pages, locationOf(address), title)),
  ];
  return [...new Map(tabs.map((tab) => [tab.key, tab])).values()];
}

export const changeTab = (tabs: Tab[], key: string, change: (tab: Tab) => Partial<Tab>) =>
  tabs.map((tab) => (tab.key === key ? { ...tab, ...change(tab) } : tab));

export const closeTab = (tabs: Tab[], key: string) =>
  tabs.filter((tab) => tab.key !== key || tab.page.pinned);

export const closeOtherTabs = (tabs: Tab[], key: string) =>
  tabs.filter((tab) => tab.key === key || tab.page.pinned);

function makeRoom(tabs: Tab[]) {
  const [oldest] = tabs
    .filter(({ page }) => !page.pinned)
    .toSorted(
      (a, b) => Number(a.typedIn ?? false) - Number(b.typedIn ?? false) || a.shown - b.shown,
    );
  return oldest && tabs.length >= maxTabs ? closeTab(tabs, oldest.key) : tabs;
}

/** The tabs once `location` is shown. An address that replaces another in the history replaces its tab too. */
export function visit(tabs: Tab[], pages: Page[], location: Location, replaced?: Location): Tab[] {
  if (location.pathname.startsWith(`${afreshPrefix}/`)) {
    const key = tabKey({ ...location, pathname: location.pathname.slice(afreshPrefix.length) });
    return changeTab(tabs, key, ({ generation }) => ({ generation: generation + 1, shown: 0 }));
  }
  const key = tabKey(location);
  const shown = Math.max(0, ...tabs.map((tab) => tab.shown)) + 1;
  const others = replaced && tabKey(replaced) !== key ? closeTab(tabs, tabKey(replaced)) : tabs;
  const added = others.some((tab) => tab.key === key) ? [] : newTab(pages, location);
  return changeTab(added.length > 0 ? [...makeRoom(others), ...added] : others, key, () => ({
    location,
    shown,
  }));
}
