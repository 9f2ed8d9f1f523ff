import LinearProgress from '@mui/material/LinearProgress';
import { endpoint } from '@tw/api';
import {
  downloadExport,
  exportKeptDays,
  exportStatusLabels,
  listExports,
  removeExport,
  resumeExport,
  type ExportView,
} from '@tw/contract-exports';
import { fileButtonsFor, FileSummary, isBeingMade, type OnPlaced } from '@tw/file-screens';
import { PagedTable, Panel } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { useState } from 'react';
import { useProgress } from './use-progress';

const { useQuery: useExports } = endpoint(listExports).query({ provides: ['Exports', 'Orders'] });
const Buttons = fileButtonsFor(
  { download: downloadExport, resume: resumeExport, remove: removeExport },
  'Exports',
);

const size = 10;

function Summary({ listed }: { listed: ExportView }) {
  const record = useProgress(listed);
  const { status, rows, written, format } = record;
  const facts = [`${formatCount(status === 'done' ? written : rows)} 条`, format.toUpperCase()];
  return <FileSummary order={record} statusLabel={exportStatusLabels[status]} facts={facts} />;
}

function Actions({ listed, onPlaced }: { listed: ExportView; onPlaced: OnPlaced }) {
  const record = useProgress(listed);
  if (!isBeingMade(record)) return <Buttons order={record} onPlaced={onPlaced} />;
  return (
    <LinearProgress
      aria-label="导出进度"
      variant="determinate"
      value={(100 * record.written) / record.rows}
      sx={{ width: '6rem', ml: 'auto' }}
    />
  );
}

export function RecordsPanel({ onPlaced }: { onPlaced: OnPlaced }) {
  const [page, onPage] = useState(1);
  const records = useExports({ page, size }, { refetchOnMountOrArgChange: true });

  return (
    <Panel flush title="导出记录">
      <PagedTable<ExportView>
        label="导出记录"
        query={records}
        paging={{ page, size, onPage }}

        empty={{
          title: '还没有导出记录',
          hint: `在上方选好数据后点击导出，文件保留 ${exportKeptDays} 天。`,
        }}
        columns={[
          { title: '文件', wraps: true, cell: (record) => <Summary listed={record} /> },
          {
            title: '操作',
            align: 'right',
            cell: (record) => <Actions listed={record} onPlaced={onPlaced} />,
          },
        ]}
      />
    </Panel>
  );
}
