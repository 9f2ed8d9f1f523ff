import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Inline } from './inline';

interface Props {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** Caps the width, for a form or a text that is read line by line. */
  narrow?: boolean;
  children: ReactNode;
}

/** A page's heading and its blocks, evenly spaced. The frame supplies the margins. */
export function PageLayout({ title, description, actions, narrow, children }: Props) {
  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: 'column',
        gap: 2,
        maxWidth: narrow ? '48rem' : 'none',
        mx: 'auto',
      }}
    >
      <Inline sx={{ justifyContent: 'space-between' }}>
        <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="h1">{title}</Typography>
          {description && <Box sx={{ mt: 0.25, color: 'text.secondary' }}>{description}</Box>}
        </Box>
        {actions && <Inline>{actions}</Inline>}
      </Inline>
      {children}
    </Box>
  );
}
