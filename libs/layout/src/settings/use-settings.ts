import { useState } from 'react';
import { z } from 'zod';

const on = z.boolean().catch(true);
const settings = z.object({ tagsView: on, fixedHeader: on, sidebarLogo: on, uniqueOpened: on });

export type Settings = z.output<typeof settings>;

const storageKey = 'layoutSettings';

function read() {
  try {
    return settings.parse(JSON.parse(localStorage.getItem(storageKey) ?? '{}'));
  } catch {
    return settings.parse({});
  }
}

/** The layout's switches, kept in this browser. */
export function useSettings() {
  const [current, setCurrent] = useState(read);
  function change(changes: Partial<Settings>) {
    const next = { ...current, ...changes };
    localStorage.setItem(storageKey, JSON.stringify(next));
    setCurrent(next);
  }
  return [current, change] as const;
}
