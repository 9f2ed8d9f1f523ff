import { useEffect, useState } from 'react';

interface Area {
  top: number;
  left: number;
  width: number;
  height: number;
}

function findTarget(stepName: string): Area | null {
  const candidates = [`[data-guide="${stepName}"]`, 'aside [aria-current]'].flatMap((selector) => [
    ...document.querySelectorAll(selector),
  ]);
  const box = candidates
    .map((element) => element.getBoundingClientRect())
    .find(({ width }) => width > 0);
  return box ? { top: box.top, left: box.left, width: box.width, height: box.height } : null;
}

/** Where the step points. It is measured at each frame, since the page loads and shifts beneath the guide. */
export function useTarget(stepName: string) {
  const [target, setTarget] = useState<Area | null>(null);
  useEffect(() => {
    let frame = requestAnimationFrame(function measure() {
      const found = findTarget(stepName);
      setTarget((last) => (JSON.stringify(last) === JSON.stringify(found) ? last : found));
      frame = requestAnimationFrame(measure);
    });
    return () => cancelAnimationFrame(frame);
  }, [stepName]);
  return target;
}
