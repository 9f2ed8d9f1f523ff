import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';

export interface Offer {
  text: string;
  title?: string;
  onTake: () => void;
}

/** A labelled run of words that change the search when clicked. */
export function Offers({
  label,
  offers,
  children,
}: {
  label: string;
  offers: Offer[];
  children?: ReactNode;
}) {
  if (offers.length === 0) return null;
  return (
    <Box
      role="group"
      aria-label={label}
      sx={{ display: 'flex', flex: 'none', alignItems: 'center', gap: 1.5 }}
    >
      <Box sx={{ color: 'text.secondary' }}>{label}</Box>
      {offers.map(({ text, title, onTake }) => (
        <Link
          key={text}
          component="button"
          type="button"
          title={title}
          onClick={onTake}
          noWrap
          sx={{ maxWidth: '8rem', py: 0.25, font: 'inherit' }}
        >
          {text}
        </Link>
      ))}
      {children}
    </Box>
  );
}
