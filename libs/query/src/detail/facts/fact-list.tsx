import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Evidenced } from '../body/evidence';

export interface Fact {
  label: string;
  /** A fact with no value is left out. */
  value: ReactNode;
  field?: string;
  after?: ReactNode;
}

export const known = (facts: Fact[]) => facts.filter(({ value }) => Boolean(value));

export function FactList({ facts, columns = 1 }: { facts: Fact[]; columns?: number }) {
  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        display: 'grid',
        gap: '0.5rem 1.2rem',
        gridTemplateColumns: { md: `repeat(${columns}, minmax(0, 1fr))` },
      }}
    >
      {facts.map(({ label, value, field, after }) => (
        <Box key={label} sx={{ display: 'flex', gap: 1 }}>
          <Box component="dt" sx={{ flex: '0 0 5.4em', color: 'text.secondary' }}>
            {label}
          </Box>
          <Box component="dd" sx={{ m: 0, minWidth: 0 }}>
            <Evidenced field={field}>{value}</Evidenced> {after}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
