import Box from '@mui/material/Box';

/** The key of a control. A screen reader has it from `aria-keyshortcuts`, and a phone has no use for it. */
export const KeyCap = ({ children }: { children: string }) => (
  <Box
    component="kbd"
    aria-hidden
    sx={{
      display: { xs: 'none', md: 'inline' },
      mx: 0.5,
      px: 0.5,
      border: 1,
      borderRadius: '4px',
      fontFamily: 'inherit',
      fontSize: '0.55rem',
      lineHeight: 1.4,
    }}
  >
    {children}
  </Box>
);
