import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { MouseEvent } from 'react';

interface Props {
  label: string;
  /** What is chosen, or null while the filter is not set. */
  summary: string | null;
  opens: 'menu' | 'dialog';
  onClick: (event: MouseEvent<HTMLElement>) => void;
}

export function FilterButton({ label, summary, opens, onClick }: Props) {
  return (
    <Button
      variant="outlined"
      color={summary ? 'primary' : 'secondary'}
      endIcon={<ExpandMore />}
      aria-label={`${label}：${summary ?? '不限'}`}
      aria-haspopup={opens}
      onClick={onClick}
      sx={{ maxWidth: '13rem', fontWeight: 400, bgcolor: summary ? 'action.selected' : undefined }}
    >
      <Box component="span" sx={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>
        {summary ?? label}
      </Box>
    </Button>
  );
}
