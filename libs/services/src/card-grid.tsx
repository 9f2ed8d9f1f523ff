import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** `Panel`s in as many columns as fit, up to three. */
export function CardGrid({ children }: { children: ReactNode }) {
  const gridTemplateColumns = 'repeat(auto-fit, minmax(min(100%, max(15rem, 30%)), 1fr))';
  return <Box sx={{ display: 'grid', gridTemplateColumns, gap: 2 }}>{children}</Box>;
}
