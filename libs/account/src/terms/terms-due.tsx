import { endpoint } from '@tw/api';
import { getTermsDue } from '@tw/contract';
import { lazy, Suspense } from 'react';

const TermsDialog = lazy(() => import('./terms-dialog'));

const { useQuery: useTermsDue } = endpoint(getTermsDue).query({ provides: ['Terms'], quiet: true });

export default function TermsDue() {
  const { data: terms } = useTermsDue();
  return <Suspense>{terms && <TermsDialog terms={terms} />}</Suspense>;
}
