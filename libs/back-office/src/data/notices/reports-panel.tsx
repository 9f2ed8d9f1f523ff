import { noticePath } from '@tw/contract';
import {
  factReportLabels,
  factReportStatus,
  listFactReports,
  reportedFact,
  settleFactReport,
  type FactReport,
} from '@tw/contract-curation';
import {
  Picker,
  Aside,
  type Column,
  FilterBar,
  formatMinute,
  PagedTable,
  Panel,
  TextLink,
  useListFilters,
} from '@tw/ui';
import { FormButton } from '@tw/ui/forms';
import { staffAction, staffQuery } from '../../staff-calls';
import { CorrectButton } from './correct-button';

const useReports = staffQuery(listFactReports);
const settle = staffAction(settleFactReport);

const { corrected, upheld } = factReportLabels;

const SettleButton = ({ report }: { report: FactReport }) => (
  <FormButton
    label="答复"
    title={`答复：${reportedFact(report)}`}
    submitLabel="答复"
    done="已通知会员"
    action={settle}
    initial={{ id: report.id, status: 'upheld' as const, reply: '' }}
    fields={[
      { name: 'status', label: '结果', kind: 'choice', choices: { upheld, corrected } },
      { name: 'reply', label: '给会员的话', kind: 'lines', maxLength: 500 },
    ]}
  />
);

const columns: Column<FactReport>[] = [
  {
    title: '公告',
    wraps: true,
    cell: ({ noticeId: id, collection, title }) => (
      <>
        <TextLink to={noticePath({ id, collection })}>{title}</TextLink>
        <Aside>#{id}</Aside>
      </>
    ),
  },
  {
    title: '反馈的信息',
    wraps: true,
    cell: (report) => (
      <>
        {reportedFact(report)}
        <Aside>{report.note}</Aside>
      </>
    ),
  },
  { title: '时间', cell: ({ at }) => formatMinute(at) },
  {
    title: '处理',
    align: 'right',
    wraps: true,
    cell: (report) =>
      report.status === 'open' ? (
        <>
          <CorrectButton id={report.noticeId} lot={report.lot} />
          <SettleButton report={report} />
        </>
      ) : (
        report.reply || factReportLabels[report.status]
      ),
  },
];

export function ReportsPanel() {
  const list = useListFilters('reports');
  const { page, size, filters, setFilter } = list;
  const status = factReportStatus.catch('open').parse(filters.reports);
  return (
    <Panel flush title="会员纠错">
      <FilterBar>
        <Picker
          label="状态"
          options={factReportStatus.options}
          labelOf={(option) => factReportLabels[option]}
          value={status}
          onChange={(option) => setFilter('reports', option)}
        />
      </FilterBar>
      <PagedTable
        label="会员纠错"
        query={useReports({ page, size, status })}
        paging={list}
        columns={columns}

        empty={{
          title: `没有${factReportLabels[status]}的反馈`,
          hint: '会员可在公告详情页反馈有误的信息。更正该项后，会员会自动收到通知。',
        }}
      />
    </Panel>
  );
}
