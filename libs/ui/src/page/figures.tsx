import Box, { type BoxProps } from '@mui/material/Box';
import type { ReactNode } from 'react';

const look = { display: 'grid', gap: 1.5, m: 0, dt: { color: 'text.secondary' }, dd: { m: 0 } };

/** Values under their names, side by side. `sx` sets the columns, and the type of `dt` and `dd`. */
export const Figures = ({ of, sx }: { of: Record<string, ReactNode>; sx: BoxProps['sx'] }) => (
  <Box component="dl" sx={[look, ...[sx ?? {}].flat()]}>
    {Object.entries(of).map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value || '—'}</dd>
      </div>
    ))}
  </Box>
);
