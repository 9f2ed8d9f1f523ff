import Box from '@mui/material/Box';
import { Inline } from '@tw/ui';
import type { ReactNode } from 'react';

export function SettingRow({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail: ReactNode;
  children?: ReactNode;
}) {
  return (
    <Inline sx={{ px: 2, py: 1.5, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
      <Box sx={{ flex: '1 1 10rem', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ fontWeight: 500 }}>{title}</Box>
        <Box sx={{ color: 'text.secondary' }}>{detail}</Box>
      </Box>
      <Inline sx={{ ml: 'auto' }}>{children}</Inline>
    </Inline>
  );
}
