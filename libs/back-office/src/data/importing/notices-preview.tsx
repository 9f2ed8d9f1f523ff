import { importKindLabels, type UploadReport } from '@tw/contract-intake';
import { DataTable, formatDay, Panel, type Column } from '@tw/ui';
import { formatMoney, noticeKinds } from '@tw/vocabulary';

type Notice = UploadReport['notices'][number];

const money = (fen: number | null) => (fen === null ? null : formatMoney(fen));

const title: Column<Notice> = { title: '标题', wraps: true, cell: (notice) => notice.title };
const dayAndPlace: Column<Notice>[] = [
  {
    title: '发布日期',
    cell: ({ publishedAt }) => (publishedAt === null ? null : formatDay(publishedAt)),
  },
  { title: '地区', cell: ({ place }) => place || null },
];

const noticeColumns: Column<Notice>[] = [
  title,
  { title: '类型', cell: ({ kind }) => noticeKinds[kind].label },
  ...dayAndPlace,
  { title: '招标人', wraps: true, cell: ({ buyer }) => buyer },
  { title: '预算', align: 'right', cell: ({ budgetFen }) => money(budgetFen) },
  { title: '中标人', wraps: true, cell: ({ winners }) => winners.join('、') || null },
  { title: '中标金额', align: 'right', cell: ({ awardFen }) => money(awardFen) },
];

/** An approval or a proposed project has no kind and no winner. */
const projectColumns: Column<Notice>[] = [
  title,
  ...dayAndPlace,
  { title: '项目单位', wraps: true, cell: ({ buyer }) => buyer },
  { title: '总投资', align: 'right', cell: ({ budgetFen }) => money(budgetFen) },
];

export function NoticesPreview({ report: { as, notices } }: { report: UploadReport }) {
  if (notices.length === 0) return null;
  return (
    <Panel flush title={`前 ${notices.length} 条${importKindLabels[as]}的识别结果`}>
      <DataTable
        label="识别结果"
        columns={as === 'notice' ? noticeColumns : projectColumns}
        rows={notices}
        rowKey={(row) => notices.indexOf(row)}
      />
    </Panel>
  );
}
