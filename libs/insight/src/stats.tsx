import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { TextLink } from '@tw/ui';
import type { ReactNode } from 'react';

interface Props {
  /** `to` is the address of the notices behind a figure. */
  stats: { label: string; value: string; to?: string }[];
  note: ReactNode;
}

export const Stats = ({ stats, note }: Props) => (
  <>
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(5.5rem, 1fr))',
        gap: 1.5,
        m: 0,
        mb: 1.5,
      }}
    >
      {stats.map(({ label, value, to }) => (
        <div key={label}>
          <Typography component="dt" color="textSecondary">
            {label}
          </Typography>
          <Box component="dd" sx={{ m: 0, fontSize: '1.1rem', fontWeight: 600 }}>
            {to ? <TextLink to={to}>{value}</TextLink> : value}
          </Box>
        </div>
      ))}
    </Box>
    <Typography component="p" variant="caption" color="textSecondary">
      {note}
    </Typography>
  </>
);
