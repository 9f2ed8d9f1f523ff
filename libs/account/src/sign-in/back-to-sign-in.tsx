import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';

/** The way out of a public page, under the reason why it cannot go on, if there is one. */
export function BackToSignIn({ children }: { children?: ReactNode }) {
  return (
    <>
      {children && <div role="alert">{children}</div>}
      <Box sx={{ mt: 2 }}>
        <Link component={RouterLink} to="/login">
          返回登录
        </Link>
      </Box>
    </>
  );
}
