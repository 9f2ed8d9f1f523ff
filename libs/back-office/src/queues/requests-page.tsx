import { queuedRequestPath, requestStatusLabels, serviceNames, type OutputOf } from '@tw/contract';
import { listQueuedRequests, requestStatus, serviceKind } from '@tw/contract-services';
import { RequestChip } from '@tw/service-screens';
import {
  Aside,
  ChoiceFilter,
  FilterBar,
  formatMinute,
  PagedTable,
  PageLayout,
  Panel,
  Permitted,
  TextLink,
  useListFilters,
  ViewTabs,
  type Column,
} from '@tw/ui';
import { staffQuery } from '../staff-calls';
import { AllowancesPanel } from './allowances-panel';
import { applicantColumn, liveQueue } from './queue';

const useRequests = staffQuery(listQueuedRequests);

const views = { waiting: '等待回复', ...requestStatusLabels, all: '全部' };

const columns: Column<OutputOf<typeof listQueuedRequests>['items'][number]>[] = [
  {
    title: '申请',
    wraps: true,
    cell: ({ id, subject }) => <TextLink to={queuedRequestPath(id)}>{subject}</TextLink>,
  },
  { title: '状态', cell: ({ status }) => <RequestChip status={status} /> },
  { title: '服务', cell: ({ service }) => serviceNames[service] },
  applicantColumn,
  {
    title: '最近动态',
    cell: ({ updatedAt, status, lastSide }) => (
      <>
        {formatMinute(updatedAt)}
        {status === 'delivered' && lastSide === 'member' && <Aside>交付后有留言</Aside>}
      </>
    ),
  },
];

export default function RequestsPage() {
  const { filters, bind, ...paging } = useListFilters('status', 'service');
  const status =
    filters.status === 'all'
      ? undefined
      : (requestStatus.safeParse(filters.status).data ?? 'waiting');
  const service = serviceKind.safeParse(filters.service).data;
  const query = useRequests({ page: paging.page, size: paging.size, status, service }, liveQueue);

  return (
    <PageLayout
      title="服务申请"
      description="“等待回复”是尚未办结、会员最后发言的申请，等得最久的在前。"
    >
      <Panel flush>
        <ViewTabs label="状态" choices={views} {...bind('status')} value={status ?? 'all'} />
        <FilterBar>
          <ChoiceFilter label="服务" choices={serviceNames} {...bind('service')} />
        </FilterBar>
        <PagedTable
          label="服务申请"
          query={query}
          paging={paging}
          columns={columns}

          empty={{
            title: status ? `没有${views[status]}的申请` : '还没有申请',
            hint: '会员提交申请或留言时，您会收到站内消息。',
          }}
        />
      </Panel>
      <Permitted roles={['admin']}>
        <AllowancesPanel />
      </Permitted>
    </PageLayout>
  );
}
