import Button from '@mui/material/Button';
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
  type ReportStatus,
} from '@tw/contract';
import {
  Aside,
  ConfirmButton,
  formatDay,
  formatMinute,
  PagedTable,
  Panel,
  StatusChip,
  type Tone,
} from '@tw/ui';
import { useState } from 'react';
import type { OnPlaced } from './use-report-order';

const reportsQuery = endpoint(listReports).query({ provides: ['Reports', 'Orders'], quiet: true });
const { useMutation: useResume } = endpoint(resumeReport).mutation({
  invalidates: ['Reports', 'Orders'],
});
const { useMutation: useRemove } = endpoint(removeReport).mutation({
  invalidates: ['Reports'],
  quiet: true,
});

const size = 10;
const pollMs = 1000;
const tones: Record<ReportStatus, Tone> = {
  unpaid: 'waiting',
  waiting: 'waiting',
  done: 'good',
  failed: 'bad',
  expired: 'plain',
};
const resumeLabels: Partial<Record<ReportStatus, string>> = { unpaid: '去支付', failed: '重试' };

const describe = ({ status, createdAt, expiresAt, pages }: Report) =>
  [
    formatMinute(createdAt),
    ...(status === 'done' ? [`${pages} 页`, `保留至 ${formatDay(expiresAt)}`] : []),
    ...(status === 'failed' ? ['额度已退回'] : []),
  ].join(' · ');

function Actions({ report: { id, status }, onPlaced }: { report: Report; onPlaced: OnPlaced }) {
  const [download, downloading] = useDownload(downloadReport);
  const [resume, resuming] = useResume();
  const [remove] = useRemove();

  async function onResume() {
    const { data } = await resume({ id });
    if (data) onPlaced(data);
  }

  if (status === 'waiting') return null;
  return (
    <>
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
      <ConfirmButton danger label="删除" done="已删除" onSubmit={() => remove({ id }).unwrap()}>
        删除这份报告？已用的额度不会退回。
      </ConfirmButton>
    </>
  );
}

export function ReportsPanel({ kind, onPlaced }: { kind: ReportKind; onPlaced: OnPlaced }) {
  const [page, onPage] = useState(1);
  const wanted = { kind, page, size };
  const { data } = reportsQuery.useQueryState(wanted);
  const reports = reportsQuery.useQuery(wanted, {
    refetchOnMountOrArgChange: true,
    pollingInterval: data?.items.some(({ status }) => status === 'waiting') ? pollMs : 0,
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
                  <StatusChip
                    label={reportStatusLabels[report.status]}
                    tone={tones[report.status]}
                  />{' '}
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
