import { describeLimits } from '@tw/contract';
import type { Rights } from '@tw/vocabulary';
import { Figures } from '../page/figures';

/** How much of everything a level allows. */
export function LimitFigures({ rights }: { rights: Rights }) {
  return (
    <Figures
      of={Object.fromEntries(describeLimits(rights).map(({ label, value }) => [label, value]))}
      sx={{
        gridTemplateColumns: { xs: 'repeat(3, 1fr)', sm: 'repeat(4, 1fr)' },
        dd: { typography: 'h2' },
      }}
    />
  );
}
