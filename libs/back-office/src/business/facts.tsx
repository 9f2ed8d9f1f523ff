import { Figures } from '@tw/ui';
import type { ReactNode } from 'react';

const look = {
  gridTemplateColumns: {
    xs: 'repeat(2, minmax(0, 1fr))',
    sm: 'repeat(auto-fill, minmax(12rem, 1fr))',
  },
  gap: 2,
  dt: { typography: 'caption' },
  dd: { overflowWrap: 'anywhere' },
};

/** Values by label, in as many columns as fit. An empty one shows as a dash. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return <Figures of={facts} sx={look} />;
}
