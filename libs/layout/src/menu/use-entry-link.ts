import type { MenuEntry } from '@tw/contract';
import { useTracking } from '@tw/tracking';
import { isExternal, useHop } from '@tw/ui';
import { createContext, use } from 'react';
import { Link } from 'react-router';
import type { Tab } from '../tabs/tabs';

export const OpenTabsContext = createContext<Tab[]>([]);

/** Gives the props that make a button lead to a menu entry. `place` is recorded with the click. */
export function useEntryLink(place: string) {
  const tabs = use(OpenTabsContext);
  const track = useTracking();
  const hop = useHop();

  return ({ title, path, hopUrl }: MenuEntry, then?: () => void) => {
    const address = path ?? '/';
    function onClick() {
      track.click(title, place);
      if (hopUrl) hop(hopUrl);
      then?.();
    }
    if (hopUrl) return { onClick };
    if (isExternal(address))
      return {
        component: 'a',
        href: address,
        target: '_blank',
        rel: 'noopener noreferrer',
        onClick,
      } as const;
    // An open tab is shown as it was left, with its filters.
    return {
      component: Link,
      to: tabs.find(({ key }) => key === address)?.location ?? address,
      onClick,
    };
  };
}
