import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import Typography from '@mui/material/Typography';
import { failureMessage } from '@tw/api';
import type { ReactNode } from 'react';
import { StatePicture } from './state-picture';

const centred = {
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  px: 2,
  py: 5,
  textAlign: 'center',
};

export function Loading() {
  return (
    <Box sx={{ ...centred, py: 8 }}>
      <CircularProgress size={28} aria-label="加载中" />
    </Box>
  );
}

interface EmptyProps {
  title: string;
  /** The next step, in words. */
  hint?: ReactNode;
  /** The next step, as buttons. */
  action?: ReactNode;
  picture?: Parameters<typeof StatePicture>[0]['kind'];
}

export function Empty({ title, hint, action, picture = 'empty' }: EmptyProps) {
  return (
    <Box sx={centred}>
      <StatePicture kind={picture} />
      <Typography variant="subtitle1" sx={{ mt: 1.5 }}>
        {title}
      </Typography>
      {hint && (
        <Box sx={{ mt: 0.5, maxWidth: '22rem', textWrap: 'balance', color: 'text.secondary' }}>
          {hint}
        </Box>
      )}
      {action && (
        <Box sx={{ mt: 2, display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
          {action}
        </Box>
      )}
    </Box>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry?: () => unknown }) {
  const retry = onRetry && (
    <Button variant="outlined" onClick={() => onRetry()}>
      重试
    </Button>
  );
  return <Empty picture="error" title="加载失败" hint={failureMessage(error)} action={retry} />;
}
