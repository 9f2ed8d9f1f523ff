import { queuedTenderPath, type OutputOf } from '@tw/contract';
import {
  listQueuedTenders,
  queuedTenderStatus,
  tenderStatusLabels,
  tenderTypeLabels,
} from '@tw/contract-services';
import { TenderChip } from '@tw/service-screens';
import {
  formatMinute,
  PagedTable,
  PageLayout,
  Panel,
  TextLink,
  useListFilters,
  ViewTabs,
  type Column,
} from '@tw/ui';
import { staffQuery } from '../staff-calls';
import { applicantColumn, liveQueue } from './queue';

const useTenders = staffQuery(listQueuedTenders);

const views = {
  ...Object.fromEntries(
    queuedTenderStatus.options.map((status) => [status, tenderStatusLabels[status]]),
  ),
  all: '全部',
};

const columns: Column<OutputOf<typeof listQueuedTenders>['items'][number]>[] = [
  {
    title: '项目',
    wraps: true,
    cell: ({ id, project }) => <TextLink to={queuedTenderPath(id)}>{project}</TextLink>,
  },
  { title: '状态', cell: (tender) => <TenderChip tender={tender} /> },
  { title: '类型', cell: ({ type }) => tenderTypeLabels[type] },
  applicantColumn,
  { title: '更新时间', cell: ({ updatedAt }) => formatMinute(updatedAt) },
];

export default function TendersPage() {
  const { filters, bind, ...paging } = useListFilters('status');
  const status =
    filters.status === 'all'
      ? undefined
      : queuedTenderStatus.catch('submitted').parse(filters.status);
  const query = useTenders({ page: paging.page, size: paging.size, status }, liveQueue);

  return (
    <PageLayout title="招标审核" description="会员发布的招标和委托，通过后即进入查询和订阅推送。">
      <Panel flush>
        <ViewTabs label="状态" choices={views} {...bind('status')} value={status ?? 'all'} />
        <PagedTable
          label="会员发布"
          query={query}
          paging={paging}
          columns={columns}

          empty={{
            title: status ? `没有${tenderStatusLabels[status]}的项目` : '还没有会员发布的项目',
            hint: '会员提交审核时，您会收到站内消息。',
          }}
        />
      </Panel>
    </PageLayout>
  );
}
