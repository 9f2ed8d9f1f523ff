import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import Typography from '@mui/material/Typography';
import { failureMessage, isFinal } from '@tw/api';
import { createContext, use, type ReactNode } from 'react';
import { Inline } from './inline';
import { StatePicture } from './state-picture';

const centred = {
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  px: 2,
  py: 5,
  textAlign: 'center',
};

const sideBySide = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  '& > svg': { flex: 'none' },
};

// Lines break at punctuation, since a browser would otherwise break inside a Chinese word.
const hintStyle = {
  mt: 0.5,
  maxWidth: '26rem',
  color: 'text.secondary',
  wordBreak: 'keep-all',
  overflowWrap: 'anywhere',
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

/** Under a panel's heading a state is one block among several: it takes less room, and this padding. */
export const CompactPadding = createContext<number | null>(null);

export function Empty({ title, hint, action, picture = 'empty' }: EmptyProps) {
  const padding = use(CompactPadding);
  const compact = padding !== null;
  return (
    <Box sx={compact ? { ...sideBySide, p: padding } : { ...centred, gap: 1.5 }}>
      <StatePicture kind={picture} width={compact ? 66 : 88} />
      <div>
        <Typography variant={compact ? 'subtitle2' : 'subtitle1'}>{title}</Typography>
        {hint && <Box sx={hintStyle}>{hint}</Box>}
        {action && (
          <Inline sx={compact ? { mt: 1 } : { mt: 2, justifyContent: 'center' }}>{action}</Inline>
        )}
      </div>
    </Box>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry?: () => unknown }) {
  if (isFinal(error)) return <Empty title={failureMessage(error)} />;
  const retry = onRetry && (
    <Button variant="outlined" onClick={() => onRetry()}>
      重试
    </Button>
  );
  return <Empty picture="error" title="加载失败" hint={failureMessage(error)} action={retry} />;
}
