import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

const toggle = { cursor: 'pointer', color: 'text.secondary', typography: 'body2', py: 0.25 };

/** A line that opens on its evidence. */
export const Disclosure = ({ summary, children }: { summary: string; children: ReactNode }) => (
  <details>
    <Box component="summary" sx={toggle}>
      {summary}
    </Box>
    {children}
  </details>
);
