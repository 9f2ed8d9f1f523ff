import Box from '@mui/material/Box';
import type { CustomContentProps } from 'notistack';
import type { Ref } from 'react';

const dots = {
  default: '#9CC9FF',
  info: '#9CC9FF',
  success: '#5FD68B',
  warning: '#FFC25C',
  error: '#FF8A80',
};

export function ToastCard({
  message,
  variant,
  ref,
}: CustomContentProps & { ref?: Ref<HTMLDivElement> }) {
  return (
    <Box
      ref={ref}
      role="alert"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.25,
        width: 'fit-content',
        maxWidth: 480,
        mx: 'auto',
        px: 2.5,
        py: 1.5,
        borderRadius: '8px',
        bgcolor: 'text.primary',
        color: '#fff',
        boxShadow: 6,
        overflowWrap: 'anywhere',
        '&::before': {
          content: '""',
          flex: 'none',
          width: 8,
          height: 8,
          borderRadius: '50%',
          bgcolor: dots[variant],
        },
      }}
    >
      {message}
    </Box>
  );
}
