import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import { endpoint, useDownload } from '@tw/api';
import {
  downloadExport,
  exportStatusLabels,
  removeExport,
  resumeExport,
  type ExportView,
} from '@tw/contract-exports';
import { FileButtons, FileChip, isBeingMade, type OnPlaced } from '@tw/file-screens';
import { Aside, formatDay, formatMinute } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { useProgress } from './use-progress';

const { useMutation: useResume } = endpoint(resumeExport).mutation({
  invalidates: ['Exports', 'Quotas', 'Orders'],
});
const useRemove = endpoint(removeExport).action(['Exports']);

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

export function RecordRow({ listed, onPlaced }: { listed: ExportView; onPlaced: OnPlaced }) {
  const record = useProgress(listed);
  const { id, title, status, rows, written } = record;
  const [download, downloading] = useDownload(downloadExport);
  const [resume, resuming] = useResume();
  const remove = useRemove();

  async function onResume() {
    const { data } = await resume({ id });
    if (data) onPlaced(data);
  }

  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        alignItems: 'center',
        px: 2,
        py: 1.25,
        '& + &': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      <Box sx={{ flex: 1, mr: 1, overflowWrap: 'anywhere' }}>
        {title}
        <Aside>
          <FileChip status={status} label={exportStatusLabels[status]} /> {describe(record)}
        </Aside>
      </Box>
      {isBeingMade(record) && (
        <LinearProgress
          aria-label="导出进度"
          variant="determinate"
          value={(100 * written) / rows}
          sx={{ width: '6rem' }}
        />
      )}
      <FileButtons
        status={status}
        busy={downloading.isLoading || resuming.isLoading}
        onDownload={() => download({ id })}
        onResume={onResume}
        onRemove={() => remove({ id })}
      />
    </Box>
  );
}
