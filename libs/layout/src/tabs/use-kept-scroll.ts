import { useLayoutEffect, useRef } from 'react';

/** How long a page may take to grow back to its height. */
const restoreMs = 1000;

const ownScrolling = ['wheel', 'touchmove', 'keydown', 'pointerdown'];

/** Keeps the window's scroll position for a tab. Its effect runs each time that the tab is shown. */
export function useKeptScroll() {
  const top = useRef(0);

  useLayoutEffect(() => {
    const target = top.current;
    let until = performance.now() + restoreMs;
    const stopRestoring = () => (until = 0);
    const record = () => (top.current = scrollY);

    function restore() {
      if (performance.now() > until) return;
      if (scrollY !== target) scrollTo(0, target);
      if (Math.abs(scrollY - target) > 1) requestAnimationFrame(restore);
    }

    restore();
    addEventListener('scroll', record);
    for (const event of ownScrolling) addEventListener(event, stopRestoring, { passive: true });
    return () => {
      stopRestoring();
      removeEventListener('scroll', record);
      for (const event of ownScrolling) removeEventListener(event, stopRestoring);
    };
  }, []);
}
