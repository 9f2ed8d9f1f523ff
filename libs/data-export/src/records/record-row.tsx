import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Chip, { type ChipProps } from '@mui/material/Chip';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import { endpoint, useDownload } from '@tw/api';
import {
  downloadExport,
  exportStatusLabels,
  removeExport,
  resumeExport,
  type ExportStatus,
  type ExportView,
} from '@tw/contract';
import { ConfirmDialog, formatCount, formatDay, formatMinute } from '@tw/ui';
import { useState } from 'react';
import { isUnderWay, useProgress } from './use-progress';

const { useMutation: useResume } = endpoint(resumeExport).mutation({
  invalidates: ['Exports', 'Quotas', 'Orders'],
});
const { useMutation: useRemove } = endpoint(removeExport).mutation({ invalidates: ['Exports'] });

const colours: Partial<Record<ExportStatus, ChipProps['color']>> = {
  unpaid: 'warning',
  done: 'success',
  failed: 'error',
};
const resumeLabels: Partial<Record<ExportStatus, string>> = { unpaid: '去支付', failed: '重试' };

function describe({ status, createdAt, expiresAt, rows, written, format }: ExportView) {
  return [
    formatMinute(createdAt),
    `${formatCount(status === 'done' ? written : rows)} 条`,
    format.toUpperCase(),
    status === 'done' && expiresAt !== null && `保留至 ${formatDay(expiresAt)}`,
    status === 'failed' && '额度已退回',
  ]
    .filter(Boolean)
    .join(' · ');
}

export interface RecordRowProps {
  listed: ExportView;
  onPlaced: (placed: { orderNo: string | null }) => void;
}

export function RecordRow({ listed, onPlaced }: RecordRowProps) {
  const record = useProgress(listed);
  const { id, title, status, rows, written } = record;
  const [download, downloading] = useDownload(downloadExport);
  const [resume, resuming] = useResume();
  const [remove, removal] = useRemove();
  const [confirming, setConfirming] = useState(false);

  async function onResume() {
    const { data } = await resume({ id });
    if (data) onPlaced(data);
  }

  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        px: 2,
        py: 1.25,
        '& + &': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      <Box sx={{ flex: '1 1 14rem', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography>{title}</Typography>
        <Typography variant="body2" color="text.secondary">
          {describe(record)}
        </Typography>
      </Box>
      {isUnderWay(record) && (
        <LinearProgress
          aria-label="导出进度"
          variant="determinate"
          value={(100 * written) / rows}
          sx={{ width: '6rem' }}
        />
      )}
      <Chip
        size="small"
        variant="outlined"
        label={exportStatusLabels[status]}
        color={colours[status]}
      />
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
      {!isUnderWay(record) && (
        <Button color="secondary" onClick={() => setConfirming(true)}>
          删除
        </Button>
      )}
      <ConfirmDialog
        open={confirming}
        danger
        busy={removal.isLoading}
        confirmLabel="删除"
        onConfirm={() => remove({ id })}
        onCancel={() => setConfirming(false)}
      >
        删除这条记录和它的文件？已用的额度不会退回。
      </ConfirmDialog>
    </Box>
  );
}
