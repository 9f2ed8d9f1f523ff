import { lazy } from 'react';
import { useGuide } from './use-guide';

const GuideOverlay = lazy(() => import('./guide-overlay'));

export default function FirstVisit() {
  const guide = useGuide();
  return guide && <GuideOverlay {...guide} />;
}
