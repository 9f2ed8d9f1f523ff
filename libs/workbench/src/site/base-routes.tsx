import { afreshPrefix, paths } from '@tw/contract';
import { pageRefreshed, useAppDispatch } from '@tw/api';
import { useSite, type Page } from '@tw/ui';
import { useEffect } from 'react';
import { matchPath, Navigate, useLocation, useNavigate } from 'react-router';
import { insideAddress } from '../guard/return-address';

/** Marks the cache as stale and moves on. The frame, which sees the address pass, starts the tab afresh. */
function Refresh({ address }: { address: string }) {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  useEffect(() => {
    dispatch(pageRefreshed());
    void navigate(address, { replace: true });
  }, [address, dispatch, navigate]);
  return null;
}

/** The addresses that only lead elsewhere. They sit beside the frame, so that its tabs live through them. */
export function BaseRoutes({ withheld }: { withheld: Page[] }) {
  const { pages, homePath } = useSite();
  const { pathname, search, hash } = useLocation();
  const matches = ({ path }: { path: string }) => matchPath(path, pathname) !== null;

  if (matches({ path: '/' }) || matches({ path: afreshPrefix }))
    return <Navigate to={homePath} replace />;
  if (matches({ path: '/refresh' })) {
    const address = insideAddress(new URLSearchParams(search).get('to'));
    return <Navigate to={afreshPrefix + address} replace />;
  }
  if (pathname.startsWith(`${afreshPrefix}/`)) {
    return <Refresh address={insideAddress(pathname.slice(afreshPrefix.length) + search + hash)} />;
  }
  if (pages.some(matches) || pathname === paths.notFound) return null;
  return <Navigate to={withheld.some(matches) ? paths.forbidden : paths.notFound} replace />;
}
