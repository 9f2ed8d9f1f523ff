import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useDownload } from '@tw/api';
import { downloadRejectedRows, type UploadReport } from '@tw/contract-intake';
import { DataTable, Panel, StatusChip, type Column } from '@tw/ui';
import { formatCount, sumOf } from '@tw/vocabulary';
import { useState } from 'react';

const kinds = [
  { key: 'rejected', label: '整行拒绝', tone: 'bad' },
  { key: 'warnings', label: '有疑问', tone: 'waiting' },
  { key: 'skipped', label: '不是数据，跳过', tone: 'plain' },
] as const;

const shownAtFirst = 3;

type Remark = UploadReport['rejected']['items'][number] & {
  kind: (typeof kinds)[number];
  place: number;
};

const columns: Column<Remark>[] = [
  {
    title: '位置',
    cell: ({ sheet, row }) =>
      [sheet, row > 0 && `第 ${row} 行`].filter(Boolean).join(' ') || '整个文件',
  },
  { title: '原因', wraps: true, cell: ({ reason }) => reason },
  { title: '处理', cell: ({ kind: { label, tone } }) => <StatusChip label={label} tone={tone} /> },
];

export function RemarksPanel({ id, report }: { id: number; report: UploadReport }) {
  const [download, { isLoading }] = useDownload(downloadRejectedRows);
  const [expanded, setExpanded] = useState(false);
  const all = kinds.flatMap((kind) =>
    report[kind.key].items.map((item, place) => ({ ...item, kind, place })),
  );
  if (all.length === 0) return null;
  const rows = all.filter(({ place }) => expanded || place < shownAtFirst);
  const total = sumOf(kinds, ({ key }) => report[key].total);
  const action = report.rejected.total > 0 && (
    <Button loading={isLoading} onClick={() => download({ id })}>
      下载被拒绝的行
    </Button>
  );

  return (
    <Panel flush title="需要留意的行" actions={action}>
      <DataTable
        label="需要留意的行"
        columns={columns}
        rows={rows}
        rowKey={({ kind, place }) => kind.key + place}
      />
      {rows.length < total && (
        <Box sx={{ px: 2, py: 1, borderTop: 1, borderColor: 'divider', color: 'text.secondary' }}>
          共 {formatCount(total)} 处，已列出 {rows.length} 处{' '}
          {rows.length < all.length && <Button onClick={() => setExpanded(true)}>显示更多</Button>}
        </Box>
      )}
    </Panel>
  );
}
