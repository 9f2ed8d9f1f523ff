import { endpoint } from '@tw/api';
import { getUserInfo, type WorkbenchUser } from '@tw/contract';
import type { Right } from '@tw/vocabulary';
import { createContext, use } from 'react';

export const { useQuery: useViewerQuery } = endpoint(getUserInfo).query({
  provides: ['Viewer', 'Company'],
  quiet: true,
});

export const ViewerContext = createContext<WorkbenchUser | null>(null);

/** The signed-in user. The guard has loaded it before any page that needs a session is drawn. */
export function useViewer() {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('useViewer is for pages behind the guard');
  return viewer;
}

export const useRight = (right: Right) => useViewer().rights.granted.includes(right);
