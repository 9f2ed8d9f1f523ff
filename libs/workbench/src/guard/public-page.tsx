import { paths } from '@tw/contract';
import { selectSession } from '@tw/api';
import { useBrand, type Page } from '@tw/ui';
import { useEffect } from 'react';
import { useSelector } from 'react-redux';
import { Navigate, useSearchParams } from 'react-router';
import { insideAddress } from './return-address';

/** A page that needs no session. The sign-in page gives way to its return address once there is one. */
export function PublicPage({ page }: { page: Page }) {
  const { token } = useSelector(selectSession);
  const [params] = useSearchParams();
  const { name } = useBrand();

  useEffect(() => {
    document.title = `${page.title} - ${name}`;
  }, [page.title, name]);

  if (token && page.path === paths.signIn)
    return <Navigate to={insideAddress(params.get('redirect'))} replace />;
  return <page.component />;
}
