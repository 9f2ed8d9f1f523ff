import { selectSession } from '@tw/api';
import type { Page } from '@tw/ui';
import { lazy } from 'react';
import { useSelector } from 'react-redux';
import { createPath, Navigate, useLocation } from 'react-router';
import { signInAddress } from './return-address';

const SignedIn = lazy(() => import('../site/signed-in'));

/** Sends a visitor to sign in, remembering the page that they asked for. */
export function Guard({ pages }: { pages: Page[] }) {
  const { token, leftByChoice } = useSelector(selectSession);
  const location = useLocation();
  if (token) return <SignedIn key={token} pages={pages} />;
  return <Navigate to={signInAddress(leftByChoice ? '/' : createPath(location))} replace />;
}
