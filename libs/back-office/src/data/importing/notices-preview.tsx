import { noticeKinds, type UploadReport } from '@tw/contract';
import { type Column, DataTable, formatDay, formatMoney, Panel } from '@tw/ui';

type Notice = UploadReport['notices'][number];

const money = (fen: number | null) => (fen === null ? null : formatMoney(fen));

const columns: Column<Notice>[] = [
  { title: '标题', wraps: true, cell: ({ title }) => title },
  { title: '类型', cell: ({ kind }) => noticeKinds[kind].label },
  {
    title: '发布日期',
    cell: ({ publishedAt }) => (publishedAt === null ? null : formatDay(publishedAt)),
  },
  { title: '地区', cell: ({ place }) => place || null },
  { title: '招标人', wraps: true, cell: ({ buyer }) => buyer },
  { title: '预算', align: 'right', cell: ({ budgetFen }) => money(budgetFen) },
  { title: '中标人', wraps: true, cell: ({ winners }) => winners.join('、') || null },
  { title: '中标金额', align: 'right', cell: ({ awardFen }) => money(awardFen) },
];

export function NoticesPreview({ notices }: { notices: Notice[] }) {
  if (notices.length === 0) return null;
  return (
    <Panel flush title={`前 ${notices.length} 条的识别结果`}>
      <DataTable
        label="识别结果"
        columns={columns}
        rows={notices}
        rowKey={(row) => notices.indexOf(row)}
      />
    </Panel>
  );
}
