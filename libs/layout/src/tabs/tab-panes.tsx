import { ErrorBoundary, Loading, TabTitleContext, type Page } from '@tw/ui';
import { Activity, memo, Suspense, useCallback } from 'react';
import { useRoutes, type Location } from 'react-router';
import { GatedPage } from './gated-page';
import { useKeptScroll } from './use-kept-scroll';
import type { Tabs } from './use-tabs';

interface PaneProps {
  tabKey: string;
  page: Page;
  location: Location;
  rename: Tabs['rename'];
}

/** The page sees its own tab's address, whichever tab is in front. */
const Pane = memo(function Pane({ tabKey, page, location, rename }: PaneProps) {
  useKeptScroll();
  const setTitle = useCallback((title: string) => rename(tabKey, title), [rename, tabKey]);
  const element = useRoutes([{ path: page.path, element: <GatedPage page={page} /> }], location);
  return (
    <TabTitleContext value={setTitle}>
      <ErrorBoundary>
        <Suspense fallback={<Loading />}>{element}</Suspense>
      </ErrorBoundary>
    </TabTitleContext>
  );
});

/** A hidden tab keeps its state and its DOM, while its effects, timers and requests stop. */
export function TabPanes({ tabs, active, rename, noteTyping }: Tabs) {
  return tabs
    .filter((tab) => tab === active || (tab.shown > 0 && !tab.page.noCache))
    .map((tab) => (
      <Activity key={`${tab.key} ${tab.generation}`} mode={tab === active ? 'visible' : 'hidden'}>
        <div onChange={() => noteTyping(tab)}>
          <Pane tabKey={tab.key} page={tab.page} location={tab.location} rename={rename} />
        </div>
      </Activity>
    ));
}
