import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

/** Values by label, in as many columns as fit. An empty one shows as a dash. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: {
          xs: 'repeat(2, minmax(0, 1fr))',
          sm: 'repeat(auto-fill, minmax(12rem, 1fr))',
        },
        gap: 2,
        m: 0,
      }}
    >
      {Object.entries(facts).map(([label, value]) => (
        <div key={label}>
          <Box component="dt" sx={{ color: 'text.secondary', typography: 'caption' }}>
            {label}
          </Box>
          <Box component="dd" sx={{ m: 0, overflowWrap: 'anywhere' }}>
            {value || '—'}
          </Box>
        </div>
      ))}
    </Box>
  );
}
