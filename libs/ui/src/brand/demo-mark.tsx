import Box from '@mui/material/Box';
import { useBrand } from './use-brand';

/** A ribbon across the window's corner, on every page of a demo. */
export function DemoMark() {
  if (!useBrand().demo) return null;
  return (
    <Box
      role="note"
      aria-label="演示环境"
      sx={{
        position: 'fixed',
        right: 0,
        bottom: 0,
        zIndex: 'tooltip',
        width: 96,
        transform: 'translate(29px, -9px) rotate(-45deg)',
        bgcolor: 'warning.main',
        color: '#fff',
        fontSize: 12,
        fontWeight: 600,
        lineHeight: '20px',
        textAlign: 'center',
        pointerEvents: 'none',
      }}
    >
      演示
    </Box>
  );
}
