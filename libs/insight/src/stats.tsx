import Typography from '@mui/material/Typography';
import { Figures, TextLink } from '@tw/ui';
import type { ReactNode } from 'react';

interface Props {
  /** `to` is the address of the notices behind a figure. */
  stats: { label: string; value: string; to?: string }[];
  note: ReactNode;
}

export const Stats = ({ stats, note }: Props) => (
  <>
    <Figures
      of={Object.fromEntries(
        stats.map(({ label, value, to }) => [
          label,
          to ? <TextLink to={to}>{value}</TextLink> : value,
        ]),
      )}
      sx={{
        gridTemplateColumns: 'repeat(auto-fit, minmax(5.5rem, 1fr))',
        mb: 1.5,
        dd: { fontSize: '1.1rem', fontWeight: 600 },
      }}
    />
    <Typography component="p" variant="caption" color="textSecondary">
      {note}
    </Typography>
  </>
);
