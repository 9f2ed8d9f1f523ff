import Chip from '@mui/material/Chip';

const statuses = {
  sent: { label: '已发送', color: 'success' },
  waiting: { label: '待发送', color: 'warning' },
  failed: { label: '发送失败', color: 'error' },
  withheld: { label: '未推送', color: 'default' },
} as const;

export const StatusChip = ({ status }: { status: keyof typeof statuses }) => (
  <Chip variant="outlined" {...statuses[status]} sx={{ flex: 'none' }} />
);
