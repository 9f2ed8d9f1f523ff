import { StatusChip } from '@tw/ui';

const statuses = {
  sent: { label: '已发送', tone: 'good' },
  waiting: { label: '待发送', tone: 'waiting' },
  failed: { label: '发送失败', tone: 'bad' },
  withheld: { label: '未推送', tone: 'plain' },
} as const;

export const DeliveryChip = ({ status }: { status: keyof typeof statuses }) => (
  <StatusChip {...statuses[status]} />
);
