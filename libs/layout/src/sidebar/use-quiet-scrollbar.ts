import { useEffect, useState } from 'react';

const hideAfterMs = 1000;

/** A thin scrollbar that shows only while its element scrolls. */
export function useQuietScrollbar() {
  const [scrolls, setScrolls] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setScrolls(0), hideAfterMs);
    return () => clearTimeout(timer);
  }, [scrolls]);

  return {
    onScroll: () => setScrolls(scrolls + 1),
    sx: {
      '&::-webkit-scrollbar': { width: 6 },
      '&::-webkit-scrollbar-thumb': {
        borderRadius: 3,
        bgcolor: scrolls > 0 ? 'text.disabled' : 'transparent',
      },
    },
  };
}
