import Button from '@mui/material/Button';
import { endpoint, useDownload, type Tag } from '@tw/api';
import type { Call } from '@tw/contract';
import type { downloadExport, ExportView, removeExport } from '@tw/contract-exports';
import { Aside, formatDay, formatMinute, StatusChip, type Tone } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import type { z } from 'zod';
import type { OnPlaced } from './use-checkout';

/** An export or a report. */
type FileOrder = Pick<ExportView, 'id' | 'title' | 'status' | 'createdAt' | 'expiresAt'>;
type Status = FileOrder['status'];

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

interface SummaryProps {
  order: FileOrder;
  statusLabel: string;
  /** What its kind has to say of it, such as its size. */
  facts: string[];
}

export function FileSummary({ order, statusLabel, facts }: SummaryProps) {
  const { title, status, createdAt, expiresAt } = order;
  const words = [
    formatMinute(createdAt),
    ...facts,
    status === 'done' && expiresAt !== null && `保留至 ${formatDay(expiresAt)}`,
    status === 'failed' && '额度已退回',
  ];
  return (
    <>
      {title}
      <Aside>
        <StatusChip label={statusLabel} tone={tones[status]} /> {words.filter(Boolean).join(' · ')}
      </Aside>
    </>
  );
}

interface Calls {
  download: typeof downloadExport;
  resume: Call<typeof removeExport.input, z.ZodType<Parameters<OnPlaced>[0]>>;
  remove: typeof removeExport;
}

const resumeLabels: Partial<Record<Status, string>> = { unpaid: '去支付', failed: '重试' };

/** The buttons for one kind of file. `listTag` is that of its list. */
export function fileButtonsFor(calls: Calls, listTag: Tag) {
  const { useMutation: useResume } = endpoint(calls.resume).mutation({
    invalidates: [listTag, 'Quotas', 'Orders'],
  });
  const remove = endpoint(calls.remove).action([listTag]);

  return function FileButtons({ order, onPlaced }: { order: FileOrder; onPlaced: OnPlaced }) {
    const { id, status } = order;
    const [download, downloading] = useDownload(calls.download);
    const [resume, resuming] = useResume();
    if (isBeingMade(order)) return null;

    async function onResume() {
      const { data } = await resume({ id });
      if (data) onPlaced(data);
    }

    return (
      <>
        {status === 'done' && (
          <Button loading={downloading.isLoading} onClick={() => download({ id })}>
            下载
          </Button>
        )}
        {resumeLabels[status] && (
          <Button loading={resuming.isLoading} onClick={onResume}>
            {resumeLabels[status]}
          </Button>
        )}
        <ConfirmButton danger label="删除" action={remove} input={{ id }}>
          删除这条记录和它的文件？已用的额度不会退回。
        </ConfirmButton>
      </>
    );
  };
}
