import Button from '@mui/material/Button';
import type { ExportStatus } from '@tw/contract-exports';
import type { ReportStatus } from '@tw/contract-reports';
import { ConfirmButton, StatusChip, type Tone } from '@tw/ui';

type Status = ExportStatus | ReportStatus;

const tones: Record<Status, Tone> = {
  unpaid: 'waiting',
  waiting: 'waiting',
  running: 'waiting',
  done: 'good',
  failed: 'bad',
  expired: 'plain',
};

export const isBeingMade = ({ status }: { status: Status }) =>
  status === 'waiting' || status === 'running';

export const FileChip = ({ status, label }: { status: Status; label: string }) => (
  <StatusChip label={label} tone={tones[status]} />
);

interface Props {
  status: Status;
  /** A download or a resumption is on its way. */
  busy: boolean;
  onDownload: () => unknown;
  onResume: () => unknown;
  onRemove: () => Promise<unknown>;
}

const resumeLabels: Partial<Record<Status, string>> = { unpaid: '去支付', failed: '重试' };

/** What can be done with an export or a report as it stands. */
export function FileButtons({ status, busy, onDownload, onResume, onRemove }: Props) {
  if (isBeingMade({ status })) return null;
  const [label, act] = status === 'done' ? ['下载', onDownload] : [resumeLabels[status], onResume];
  return (
    <>
      {label && (
        <Button loading={busy} onClick={() => act()}>
          {label}
        </Button>
      )}
      <ConfirmButton danger label="删除" done="已删除" onSubmit={onRemove}>
        删除这条记录和它的文件？已用的额度不会退回。
      </ConfirmButton>
    </>
  );
}
