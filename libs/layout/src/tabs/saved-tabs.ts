import { useEffect } from 'react';
import { createPath } from 'react-router';
import { z } from 'zod';
import type { Tab } from './tabs';

const savedTabs = z.array(z.object({ address: z.string(), title: z.string() }));

const storageKey = (userId: number) => `tabs:${userId}`;

export function readSavedTabs(userId: number) {
  try {
    return savedTabs.parse(JSON.parse(sessionStorage.getItem(storageKey(userId)) ?? '[]'));
  } catch {
    return [];
  }
}

/** Saves the tabs as the page unloads. Signing out unmounts the frame instead, which leaves nothing saved. */
export function useSavedOnUnload(userId: number, tabs: Tab[]) {
  useEffect(() => {
    const entries = tabs.map(({ location, title }) => ({ address: createPath(location), title }));
    const save = () => sessionStorage.setItem(storageKey(userId), JSON.stringify(entries));
    addEventListener('pagehide', save);
    return () => {
      removeEventListener('pagehide', save);
      sessionStorage.removeItem(storageKey(userId));
    };
  }, [userId, tabs]);
}
