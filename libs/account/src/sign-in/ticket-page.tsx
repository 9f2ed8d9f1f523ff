import { ticketSignIn } from '@tw/contract';
import { Loading } from '@tw/ui';
import { useLocation, useNavigate } from 'react-router';
import { BackToSignIn } from './back-to-sign-in';
import { Entrance } from './entrance';
import { useOnce } from './use-once';
import { useSignIn } from './use-sign-in';

export default function TicketPage() {
  const { hash, pathname } = useLocation();
  const navigate = useNavigate();
  const signIn = useSignIn();
  const failure = useOnce(async () => {
    await navigate(pathname, { replace: true });
    await signIn(ticketSignIn, { ticket: hash.slice(1) });
    await navigate('/', { replace: true });
  });

  return (
    <Entrance title={failure ? '无法登录' : '正在登录'}>
      {failure ? <BackToSignIn>{failure}</BackToSignIn> : <Loading />}
    </Entrance>
  );
}
