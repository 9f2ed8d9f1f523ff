import Box from '@mui/material/Box';
import { formatTimeLeft, isUrgent, useNow } from '@tw/ui';

export function TimeLeft({ until }: { until: number }) {
  const now = useNow();
  return (
    <Box
      component="span"
      sx={{ whiteSpace: 'nowrap', color: isUrgent(until, now) ? 'error.main' : 'text.secondary' }}
    >
      {until > now ? formatTimeLeft(until, now) : '已过'}
    </Box>
  );
}
