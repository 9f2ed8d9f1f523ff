import { createContext, use, useEffect } from 'react';

export const TabTitleContext = createContext<((title: string) => void) | null>(null);

/** Names the page's tab after its record, once that has loaded. */
export function useTabTitle(title: string | undefined) {
  const setTitle = use(TabTitleContext);
  useEffect(() => {
    if (title) setTitle?.(title);
  }, [title, setTitle]);
}
