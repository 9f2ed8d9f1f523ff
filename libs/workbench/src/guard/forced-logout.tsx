import { selectSession } from '@tw/api';
import { lazy, Suspense } from 'react';
import { useSelector } from 'react-redux';

const ForcedLogoutDialog = lazy(() => import('./forced-logout-dialog'));

export function ForcedLogout() {
  const { ended } = useSelector(selectSession);
  return <Suspense>{ended && <ForcedLogoutDialog {...ended} />}</Suspense>;
}
