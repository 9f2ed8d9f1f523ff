import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { MemberLevel } from '@tw/contract';
import { LevelBadge } from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';
import { useId, type ReactNode } from 'react';
import { addedBy, pricePeriodOf } from './level-words';

interface Props {
  /** From the registered user up. */
  levels: MemberLevel[];
  chosen: MemberLevel;
  /** A word on a card, by the level's rank. */
  tags: Record<number, string>;
  onChoose: (level: MemberLevel) => void;
  /** Fills the cell after the last card. */
  children: ReactNode;
}

const card = {
  position: 'relative',
  display: 'grid',
  alignContent: 'start',
  gap: 0.5,
  p: 1.5,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.5,
  cursor: 'pointer',
  '&:hover': { borderColor: 'primary.light' },
  '&:has(:checked)': {
    borderColor: 'primary.main',
    bgcolor: 'action.selected',
    boxShadow: 'inset 0 0 0 1px',
    color: 'primary.main',
  },
  '&:has(:focus-visible)': { outline: '2px solid', outlineOffset: 2 },
  '& input': {
    position: 'absolute',
    inset: 0,
    width: 1,
    height: 1,
    m: 0,
    opacity: 0,
    cursor: 'inherit',
  },
} as const;

export function LevelCards({ levels, chosen, tags, onChoose, children }: Props) {
  const group = useId();
  return (
    <Box
      role="group"
      aria-label="会员类型"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'repeat(2, 1fr)', sm: 'repeat(4, 1fr)' },
        gap: 1.25,
      }}
    >
      {levels.slice(1).map((level, under) => (
        <Box key={level.id} component="label" sx={card}>
          <input
            type="radio"
            name={group}
            checked={level.id === chosen.id}
            onChange={() => onChoose(level)}
          />
          <Box
            component="span"
            sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}
          >
            <LevelBadge name={level.mlevelname} rank={level.rank} />
            <Typography variant="caption" sx={{ color: 'warning.main', fontWeight: 600 }}>
              {tags[level.rank]}
            </Typography>
          </Box>
          <Typography variant="h5" component="span" sx={{ color: 'text.primary' }}>
            {formatPrice(level.annualfees)}
            <Typography variant="caption" sx={{ ml: 0.5, color: 'text.secondary' }}>
              /{pricePeriodOf(level)}
            </Typography>
          </Typography>
          <Typography variant="caption" sx={{ color: 'text.secondary' }}>
            {under > 0 && '另享：'}
            {addedBy(level, levels[under]).join('，') || '更高额度'}
          </Typography>
        </Box>
      ))}
      {children}
    </Box>
  );
}
