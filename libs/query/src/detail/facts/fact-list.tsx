import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Evidenced } from '../body/evidence';
import { ReportButton, showsFlag } from './report-button';

export interface Fact {
  label: string;
  /** A fact with no value is left out. */
  value: ReactNode;
  field: string;
  lot?: string;
  /** Whose passages show it, where those are not simply its field's. */
  evidence?: { field: string[]; lot?: string };
  /** It takes a whole line. */
  isWide?: boolean;
  after?: ReactNode;
  below?: ReactNode;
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
      {facts.map(({ label, value, field, lot, evidence = { field }, isWide, after, below }) => (
        <Box
          key={label}
          sx={{ display: 'flex', gap: 1, gridColumn: isWide ? '1 / -1' : undefined, ...showsFlag }}
        >
          <Box
            component="dt"
            sx={{ flex: { xs: '0 0 5.4em', md: '0 0 7.2em' }, color: 'text.secondary' }}
          >
            {label}
          </Box>
          <Box component="dd" sx={{ m: 0, minWidth: 0 }}>
            <Evidenced {...evidence}>{value}</Evidenced> {after}
            <ReportButton field={field} label={label} lot={lot} />
            {below}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
