import Box from '@mui/material/Box';
import Paper, { type PaperProps } from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Inline } from './inline';
import { CompactPadding } from './states';

interface Props {
  title?: ReactNode;
  actions?: ReactNode;
  /** No padding, for a list or a table that runs from edge to edge. */
  flush?: boolean;
  sx?: PaperProps['sx'];
  children: ReactNode;
}

/** A white block of a page, with an optional heading. */
export function Panel({ title, actions, flush, sx, children }: Props) {
  const padding = flush ? 0 : 2;
  return (
    <Paper
      component="section"
      variant="outlined"
      sx={[{ minWidth: 0, overflow: 'clip' }, ...[sx ?? {}].flat()]}
    >
      {(title || actions) && (
        <Inline
          sx={{ minHeight: '2.4rem', px: 2, py: 0.75, borderBottom: 1, borderColor: 'divider' }}
        >
          <Box sx={{ flex: 1 }}>{title && <Typography variant="h2">{title}</Typography>}</Box>
          {actions}
        </Inline>
      )}
      <Box sx={{ p: padding }}>
        <CompactPadding value={title ? 2 - padding : null}>{children}</CompactPadding>
      </Box>
    </Paper>
  );
}
