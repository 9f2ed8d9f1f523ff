import { endpoint, useDownload } from '@tw/api';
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
import { FileButtons, FileChip, isBeingMade, type OnPlaced } from '@tw/file-screens';
import { Aside, formatDay, formatMinute, PagedTable, Panel } from '@tw/ui';
import { useState } from 'react';

const reportsQuery = endpoint(listReports).query({ provides: ['Reports', 'Orders'], quiet: true });
const { useMutation: useResume } = endpoint(resumeReport).mutation({
  invalidates: ['Reports', 'Orders'],
});
const useRemove = endpoint(removeReport).action(['Reports']);

const size = 10;
const pollMs = 1000;

const describe = ({ status, createdAt, expiresAt, pages }: Report) =>
  [
    formatMinute(createdAt),
    ...(status === 'done' ? [`${pages} 页`, `保留至 ${formatDay(expiresAt)}`] : []),
    ...(status === 'failed' ? ['额度已退回'] : []),
  ].join(' · ');

function Actions({ report: { id, status }, onPlaced }: { report: Report; onPlaced: OnPlaced }) {
  const [download, downloading] = useDownload(downloadReport);
  const [resume, resuming] = useResume();
  const remove = useRemove();

  async function onResume() {
    const { data } = await resume({ id });
    if (data) onPlaced(data);
  }

  return (
    <FileButtons
      status={status}
      busy={downloading.isLoading || resuming.isLoading}
      onDownload={() => download({ id })}
      onResume={onResume}
      onRemove={() => remove({ id })}
    />
  );
}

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
        rowKey={({ id }) => id}
        empty={{
          title: '还没有报告',
          hint: `可以先下载样例看看。生成的报告保留 ${reportKeptDays} 天。`,
        }}
        columns={[
          {
            title: '报告',
            wraps: true,
            cell: (report) => (
              <>
                {report.title}
                <Aside>
                  <FileChip status={report.status} label={reportStatusLabels[report.status]} />{' '}
                  {describe(report)}
                </Aside>
              </>
            ),
          },
          {
            title: '操作',
            align: 'right',
            cell: (report) => <Actions report={report} onPlaced={onPlaced} />,
          },
        ]}
      />
    </Panel>
  );
}
