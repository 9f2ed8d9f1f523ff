import { selectSession, useSend } from '@tw/api';
import { beginHop, completeHop, paths } from '@tw/contract';
import { ButtonLink, Empty, isExternal, Loading } from '@tw/ui';
import { useSelector } from 'react-redux';
import { createPath, Navigate, useLocation, useNavigate, useSearchParams } from 'react-router';
import { useOnce } from '../sign-in/use-once';
import { sealHop } from './seal-hop';

function Hop({ url }: { url: string }) {
  const send = useSend();
  const navigate = useNavigate();
  const failure = useOnce(async () => {
    const sealed = sealHop(await send(beginHop, { url }, { quiet: true }));
    if (!isExternal(url))
      return navigate((await send(completeHop, sealed, { quiet: true })).url, { replace: true });
    // The outside site completes the hop. A fragment reaches its page and no log on the way.
    const target = new URL(url);
    target.hash = String(new URLSearchParams(sealed));
    return window.location.replace(target);
  });

  if (!failure) return <Loading />;
  const back = (
    <ButtonLink to="/" variant="outlined">
      返回工作台
    </ButtonLink>
  );
  return <Empty picture="error" title="无法跳转" hint={failure} action={back} />;
}

/** It stands outside the frame, so that it leaves no tab behind, and so asks for a session itself. */
export default function HopPage() {
  const { token } = useSelector(selectSession);
  const [params] = useSearchParams();
  const redirect = createPath(useLocation());
  if (!token)
    return <Navigate to={`${paths.signIn}?${new URLSearchParams({ redirect })}`} replace />;
  return (
    <main>
      <Hop url={params.get('to') ?? ''} />
    </main>
  );
}
