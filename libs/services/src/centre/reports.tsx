import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { endpoint, useDownload } from '@tw/api';
import {
  downloadReport,
  getReportOffer,
  listReports,
  reportKindLabels,
  reportPath,
  reportStatusLabels,
  type Report,
} from '@tw/contract-reports';
import { useTracking } from '@tw/tracking';
import {
  Aside,
  ButtonLink,
  formatMinute,
  Locked,
  PagedTable,
  Panel,
  QueryState,
  StatusChip,
  useListFilters,
  useRight,
  type Column,
} from '@tw/ui';
import { formatPrice, type Paging } from '@tw/vocabulary';
import { CardGrid } from '../card-grid';
import { fresh } from '../records';

const { useQuery: useOffer } = endpoint(getReportOffer).query({ provides: ['Reports', 'Viewer'] });
const reportsQuery = endpoint(listReports).query({ provides: ['Reports'] });
const pollMs = 2000;

/** Asked for again while a report is being made. */
function useReports(wanted: Paging) {
  const { data } = reportsQuery.useQueryState(wanted);
  const isWaiting = data?.items.some(({ status }) => status === 'waiting');
  return reportsQuery.useQuery(wanted, { ...fresh, pollingInterval: isWaiting ? pollMs : 0 });
}

function ReportAction({ report: { id, kind, status } }: { report: Report }) {
  const [download, { isLoading }] = useDownload(downloadReport);
  return status === 'done' ? (
    <Button loading={isLoading} onClick={() => download({ id })}>
      下载
    </Button>
  ) : (
    <ButtonLink to={reportPath(kind)}>查看</ButtonLink>
  );
}

const columns: Column<Report>[] = [
  { title: '报告', wraps: true, cell: ({ title }) => title },
  { title: '类型', cell: ({ kind }) => reportKindLabels[kind] },
  {
    title: '状态',
    cell: ({ status }) => (
      <StatusChip label={reportStatusLabels[status]} tone={status === 'done' ? 'good' : 'plain'} />
    ),
  },
  { title: '申请时间', cell: ({ createdAt }) => formatMinute(createdAt) },
  { title: '操作', align: 'right', cell: (report) => <ReportAction report={report} /> },
];

function Offer() {
  const track = useTracking();
  const query = useOffer(undefined, fresh);
  return (
    <QueryState query={query}>
      {({ kinds, leftThisMonth, perMonth, boughtLeft, priceFen }) => (
        <CardGrid>
          {kinds.map(({ kind, chapters }) => (
            <Panel
              key={kind}
              title={reportKindLabels[kind]}
              actions={
                <ButtonLink
                  variant="contained"
                  to={reportPath(kind)}
                  onClick={() => track.report(reportKindLabels[kind], '会员服务')}
                >
                  申请{reportKindLabels[kind]}
                </ButtonLink>
              }
            >
              <Box sx={{ mb: 1 }}>{chapters.join('、')}</Box>
              <Aside>
                两种报告每月共 {perMonth} 份，本月还剩 {leftThisMonth} 份
                {boughtLeft > 0 && `，另有已购的 ${boughtLeft} 份`}；超出后每份{' '}
                {formatPrice(priceFen)}
              </Aside>
            </Panel>
          ))}
        </CardGrid>
      )}
    </QueryState>
  );
}

/** Reports that were made stay within reach after the level that included them has ended. */
export function Reports() {
  const paging = useListFilters();
  const included = useRight('reports');
  return (
    <>
      {included ? (
        <Offer />
      ) : (
        <Panel>
          <Locked lacking="reports" />
        </Panel>
      )}
      <Panel flush title="我的报告">
        <PagedTable
          label="我的报告"
          query={useReports({ page: paging.page, size: paging.size })}
          paging={paging}
          columns={columns}

          empty={{ title: '还没有报告', hint: '申请的报告生成后，可在这里下载。' }}
        />
      </Panel>
    </>
  );
}
