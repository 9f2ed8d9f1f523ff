import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { Loading } from '@tw/ui';
import { lazy, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { DemoAccounts } from './demo-accounts';
import { Entrance } from './entrance';
import { PasswordForm } from './password-form';
import { useSignInOptions } from './use-sign-in';

const SmsForm = lazy(() => import('./sms-form'));

const ways = { password: '账号密码', sms: '短信 / 注册' };

export default function SignInPage() {
  const { data: options } = useSignInOptions();
  const [params, setParams] = useSearchParams();
  const way = options?.sms !== false && params.get('way') === 'sms' ? 'sms' : 'password';
  const choose = (chosen: string) =>
    setParams({ ...Object.fromEntries(params), way: chosen }, { replace: true });

  return (
    <Entrance title="欢迎使用">
      {options?.sms && (
        <Box sx={{ display: 'flex', gap: 3, mb: 2.5, borderBottom: 1, borderColor: 'divider' }}>
          {Object.entries(ways).map(([name, label]) => (
            <ButtonBase
              key={name}
              aria-pressed={name === way}
              onClick={() => choose(name)}
              sx={{
                pb: 1,
                font: 'inherit',
                fontSize: '0.75rem',
                color: 'text.secondary',
                '&[aria-pressed=true]': {
                  color: 'primary.main',
                  fontWeight: 600,
                  boxShadow: '0 2px 0',
                },
              }}
            >
              {label}
            </ButtonBase>
          ))}
        </Box>
      )}
      <Suspense fallback={<Loading />}>{way === 'sms' ? <SmsForm /> : <PasswordForm />}</Suspense>
      {options?.sms === false && (
        <Box sx={{ mt: 3, color: 'text.secondary' }}>
          还没有账号？请向客服或企业主账号索取邀请链接。
        </Box>
      )}
      {options && options.demoAccounts.length > 0 && (
        <DemoAccounts accounts={options.demoAccounts} />
      )}
    </Entrance>
  );
}
