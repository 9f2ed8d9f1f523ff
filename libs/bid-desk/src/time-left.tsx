import Box from '@mui/material/Box';
import { dayMs } from '@tw/contract';
import { formatTimeLeft, useNow } from '@tw/ui';

const urgentMs = 3 * dayMs;

export function TimeLeft({ until }: { until: number }) {
  const now = useNow();
  const isUrgent = until > now && until - now < urgentMs;
  return (
    <Box
      component="span"
      sx={{ whiteSpace: 'nowrap', color: isUrgent ? 'error.main' : 'text.secondary' }}
    >
      {until > now ? formatTimeLeft(until, now) : '已过'}
    </Box>
  );
}
