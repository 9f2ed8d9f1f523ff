import type { UploadStatus } from '@tw/contract-intake';
import { StatusChip, type Tone } from '@tw/ui';

const statuses: Record<UploadStatus, { label: string; tone: Tone }> = {
  checking: { label: '试运行中', tone: 'waiting' },
  ready: { label: '待确认', tone: 'waiting' },
  importing: { label: '导入中', tone: 'waiting' },
  done: { label: '已导入', tone: 'good' },
  failed: { label: '失败', tone: 'bad' },
  undone: { label: '已撤销', tone: 'plain' },
};

export const isUnderWay = ({ status }: { status: UploadStatus }) =>
  status === 'checking' || status === 'importing';

export const UploadChip = ({ status }: { status: UploadStatus }) => (
  <StatusChip {...statuses[status]} />
);
