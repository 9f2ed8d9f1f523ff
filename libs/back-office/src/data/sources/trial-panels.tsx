import Alert from '@mui/material/Alert';
import { endpoint } from '@tw/api';
import { type SourceTrial, trySource } from '@tw/contract-intake';
import { Aside, type Column, DataTable, formatDay, Panel, StatusChip } from '@tw/ui';
import { formatMoney, noticeKinds } from '@tw/vocabulary';

export const runTrial = endpoint(trySource).action([]);

type Notice = SourceTrial['notices'][number];
type Row = SourceTrial['rows'][number];

const day = {
  title: '发布日期',
  cell: ({ publishedAt }: Row) => (publishedAt === null ? null : formatDay(publishedAt)),
};

const noticeColumns: Column<Notice>[] = [
  {
    title: '标题和正文开头',
    wraps: true,
    cell: ({ title, opening }) => (
      <>
        {title} {opening ? <Aside>{opening}</Aside> : <StatusChip tone="bad" label="没有正文" />}
      </>
    ),
  },
  { title: '类型', cell: ({ kind }) => noticeKinds[kind].label },
  day,
  { title: '地区', cell: ({ place }) => place || null },
  { title: '招标人', wraps: true, cell: ({ buyer }) => buyer },
  {
    title: '预算',
    align: 'right',
    cell: ({ budgetFen }) => (budgetFen === null ? null : formatMoney(budgetFen)),
  },
];

const title: Column<Row> = { title: '标题', wraps: true, cell: (row) => row.title };

export function TrialPanels({
  trial: { reason, warnings, rows, notices },
}: {
  trial: SourceTrial;
}) {
  if (reason)
    return (
      <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
        {reason}。
      </Alert>
    );
  const isDated = rows.some(({ publishedAt }) => publishedAt !== null);
  return (
    <>
      {warnings.length > 0 && (
        <Alert severity="warning">
          {warnings.map((warning, index) => (
            <div key={index}>{warning}。</div>
          ))}
        </Alert>
      )}
      <Panel flush title={`前 ${notices.length} 条公告将这样入库`}>
        <DataTable label="识别结果" columns={noticeColumns} rows={notices} />
      </Panel>
      <Panel flush title={`第一页共 ${rows.length} 条`}>
        <DataTable
          label="第一页"
          columns={isDated ? [title, day] : [title]}
          rows={rows}
          maxHeight="20rem"
        />
      </Panel>
    </>
  );
}
