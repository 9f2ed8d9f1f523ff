import { lazy } from 'react';

/** Fills its parent's height. It loads on demand, so it needs a `Suspense` around it. */
export const Graph = lazy(() => import('./graph-drawing'));
