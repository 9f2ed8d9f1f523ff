import Button from '@mui/material/Button';
import { endpoint, failureMessage, selectSession, signedOut, useAppDispatch } from '@tw/api';
import { buildMenus } from '@tw/contract';
import {
  Empty,
  Loading,
  SiteContext,
  Slot,
  useBrandSettings,
  ViewerContext,
  type Page,
} from '@tw/ui';
import { useMemo } from 'react';
import { useSelector } from 'react-redux';
import { BaseRoutes } from './base-routes';
import { buildSite } from './build-site';
import { useFollowedViewer } from './use-followed-viewer';

const { useQuery: useMenus } = endpoint(buildMenus).query({ provides: ['Viewer'], quiet: true });

/** Loads the user and the menu, then hands the site to the frame. */
export default function SignedIn({ pages }: { pages: Page[] }) {
  const { ended } = useSelector(selectSession);
  const { isLoading: loadingSettings } = useBrandSettings();
  const { data: viewer, error: viewerError } = useFollowedViewer();
  const suspended = viewer?.user.isBxkc === 0;
  const { data: menu, error: menuError } = useMenus();
  const site = useMemo(() => menu && buildSite(pages, menu), [pages, menu]);

  if (!viewer || !site || loadingSettings) {
    const error = viewerError ?? menuError;
    if (ended) return null;
    return error ? <CannotStart error={error} /> : <Loading />;
  }
  return (
    <ViewerContext value={viewer}>
      <SiteContext value={site}>
        <BaseRoutes withheld={suspended ? pages : []} />
        <Slot name="frame" props={{}} fallback={<Loading />} />
        {!suspended && <Slot name="overlay" props={{}} />}
      </SiteContext>
    </ViewerContext>
  );
}

/** A dead session has signed out by now. What is left is a fault of the network or the server. */
function CannotStart({ error }: { error: unknown }) {
  const dispatch = useAppDispatch();
  return (
    <Empty
      picture="error"
      title="未能获取账号信息"
      hint={failureMessage(error)}
      action={
        <>
          <Button variant="contained" onClick={() => location.reload()}>
            重试
          </Button>
          <Button variant="outlined" onClick={() => dispatch(signedOut({ forced: true }))}>
            重新登录
          </Button>
        </>
      }
    />
  );
}
