import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { Aside } from '@tw/ui';
import { formatPrice } from '@tw/vocabulary';
import type { ReactNode } from 'react';

export const qrSize = 120;

interface Props {
  /** The QR code, or whatever stands in its place. */
  picture: ReactNode;
  amountFen: number;
  children: ReactNode;
}

/** The same shape in every mode and state, so that nothing jumps as they change. */
export function PayTile({ picture, amountFen, children }: Props) {
  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 2 }}>
      <Box
        sx={{
          display: 'grid',
          placeItems: 'center',
          flex: 'none',
          width: qrSize + 22,
          height: qrSize + 22,
          border: 1,
          borderColor: 'divider',
          borderRadius: 1,
          bgcolor: 'background.paper',
          color: 'text.disabled',
        }}
      >
        {picture}
      </Box>
      <Box
        aria-live="polite"
        sx={{ display: 'grid', justifyItems: 'start', gap: 0.75, minWidth: 0 }}
      >
        <Box>
          <Aside>应付金额</Aside>
          <Typography variant="h4" component="p" sx={{ color: 'warning.main', lineHeight: 1.2 }}>
            {formatPrice(amountFen)}
          </Typography>
        </Box>
        {children}
      </Box>
    </Box>
  );
}
