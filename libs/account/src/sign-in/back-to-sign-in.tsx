import { paths } from '@tw/contract';
import Box from '@mui/material/Box';
import { TextLink } from '@tw/ui';
import type { ReactNode } from 'react';
import { useWayBack } from './use-way-back';

/** The way out of a public page, under the reason why it cannot go on, if there is one. */
export function BackToSignIn({ children }: { children?: ReactNode }) {
  const wayBack = useWayBack();
  return (
    <>
      {children && <div role="alert">{children}</div>}
      <Box sx={{ mt: 2 }}>
        <TextLink to={wayBack(paths.signIn)}>返回登录</TextLink>
      </Box>
    </>
  );
}
