import { afreshPrefix } from '@tw/contract';
import { useSite, useViewer } from '@tw/ui';
import { startTransition, useCallback, useState } from 'react';
import {
  createPath,
  NavigationType,
  useLocation,
  useNavigate,
  useNavigationType,
} from 'react-router';
import { readSavedTabs, useSavedOnUnload } from './saved-tabs';
import { changeTab, closeOtherTabs, closeTab, firstTabs, tabKey, visit, type Tab } from './tabs';

/** The open tabs, which follow the address. */
export function useTabs() {
  const { pages, homePath } = useSite();
  const { userId } = useViewer().user;
  const location = useLocation();
  const replaces = useNavigationType() === NavigationType.Replace;
  const navigate = useNavigate();

  const [tabs, setTabs] = useState(() =>
    visit(firstTabs(pages, readSavedTabs(userId)), pages, location),
  );
  const [seen, setSeen] = useState(location);
  if (location.key !== seen.key || createPath(location) !== createPath(seen)) {
    setSeen(location);
    setTabs(visit(tabs, pages, location, replaces ? seen : undefined));
  }
  useSavedOnUnload(userId, tabs);

  const active = tabs.find(({ key }) => key === tabKey(location));
  const refresh = (tab: Tab) =>
    void navigate(afreshPrefix + createPath(tab.location), { replace: tab === active });

  /** The router navigates in a transition; sharing it keeps the page on screen until the next is ready. */
  function keepOnly(kept: Tab[], fallback: Tab | undefined) {
    startTransition(() => {
      setTabs(kept);
      if (active && kept.includes(active)) return;
      void navigate(fallback?.location ?? homePath, { state: fallback?.location.state });
    });
  }

  function close(tab: Tab) {
    const kept = closeTab(tabs, tab.key);
    if (kept.length === 0 && tab.key === homePath) refresh(tab);
    else keepOnly(kept, kept.at(-1));
  }

  const closeOthers = (tab: Tab) => keepOnly(closeOtherTabs(tabs, tab.key), tab);
  const rename = useCallback(
    (key: string, title: string) => setTabs((open) => changeTab(open, key, () => ({ title }))),
    [],
  );

  const noteTyping = (tab: Tab) => {
    if (!tab.typedIn) setTabs((open) => changeTab(open, tab.key, () => ({ typedIn: true })));
  };

  return { tabs, active, refresh, close, closeOthers, rename, noteTyping };
}

export type Tabs = ReturnType<typeof useTabs>;
