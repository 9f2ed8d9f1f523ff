import { endpoint } from '@tw/api';
import {
  downloadReport,
  listReports,
  removeReport,
  reportKeptDays,
  reportStatusLabels,
  resumeReport,
  type Report,
  type ReportKind,
} from '@tw/contract-reports';
import { fileButtonsFor, FileSummary, isBeingMade, type OnPlaced } from '@tw/file-screens';
import { PagedTable, Panel } from '@tw/ui';
import { useState } from 'react';

const reportsQuery = endpoint(listReports).query({ provides: ['Reports', 'Orders'], quiet: true });
const Buttons = fileButtonsFor(
  { download: downloadReport, resume: resumeReport, remove: removeReport },
  'Reports',
);

const size = 10;
const pollMs = 1000;

export function ReportsPanel({ kind, onPlaced }: { kind: ReportKind; onPlaced: OnPlaced }) {
  const [page, onPage] = useState(1);
  const wanted = { kind, page, size };
  const { data } = reportsQuery.useQueryState(wanted);
  const reports = reportsQuery.useQuery(wanted, {
    refetchOnMountOrArgChange: true,
    pollingInterval: data?.items.some(isBeingMade) ? pollMs : 0,
  });

  return (
    <Panel flush title="我的报告">
      <PagedTable<Report>
        label="我的报告"
        query={reports}
        paging={{ page, size, onPage }}

        empty={{
          title: '还没有报告',
          hint: `可以先下载样例看看。生成的报告保留 ${reportKeptDays} 天。`,
        }}
        columns={[
          {
            title: '报告',
            wraps: true,
            cell: (report) => (
              <FileSummary
                order={report}
                statusLabel={reportStatusLabels[report.status]}
                facts={report.status === 'done' ? [`${report.pages} 页`] : []}
              />
            ),
          },
          {
            title: '操作',
            align: 'right',
            cell: (report) => <Buttons order={report} onPlaced={onPlaced} />,
          },
        ]}
      />
    </Panel>
  );
}
