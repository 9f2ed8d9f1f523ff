import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** A remark in small grey type, such as a cell's second line. */
export function Aside({ children }: { children: ReactNode }) {
  return <Box sx={{ color: 'text.secondary', typography: 'caption' }}>{children}</Box>;
}
