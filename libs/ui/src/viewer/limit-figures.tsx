import Box from '@mui/material/Box';
import { describeLimits } from '@tw/contract';
import type { Rights } from '@tw/vocabulary';

/** How much of everything a level allows. */
export function LimitFigures({ rights }: { rights: Rights }) {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'repeat(3, 1fr)', sm: 'repeat(4, 1fr)' },
        gap: 1.5,
        m: 0,
        '& dt': { color: 'text.secondary' },
        '& dd': { m: 0, typography: 'h2' },
      }}
    >
      {describeLimits(rights).map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </Box>
  );
}
