import { endpoint } from '@tw/api';
import { requestPath, serviceNames } from '@tw/contract';
import { listServiceRequests, type RequestSummary, type ServiceKind } from '@tw/contract-services';
import { RequestChip } from '@tw/service-screens';
import {
  Aside,
  formatMinute,
  PagedTable,
  Panel,
  TextLink,
  useListFilters,
  type Column,
} from '@tw/ui';
import { fresh } from '../records';

const { useQuery: useRequests } = endpoint(listServiceRequests).query({
  provides: ['ServiceRequests'],
});

const columns: Column<RequestSummary>[] = [
  {
    title: '申请',
    wraps: true,
    cell: ({ id, subject, service }) => (
      <>
        <TextLink to={requestPath(id)}>{subject}</TextLink>
        <Aside>{serviceNames[service]}</Aside>
      </>
    ),
  },
  { title: '状态', cell: ({ status }) => <RequestChip status={status} /> },
  {
    title: '最近动态',
    cell: ({ updatedAt, lastSide }) => (
      <>
        {formatMinute(updatedAt)}
        {lastSide === 'staff' && <Aside>顾问已回复</Aside>}
      </>
    ),
  },
  { title: '提交时间', cell: ({ createdAt }) => formatMinute(createdAt) },
];

export function RequestList({ service }: { service?: ServiceKind }) {
  const paging = useListFilters();
  const hint = service ? '提交后可在这里跟进。' : '在“服务目录”中选择一项服务即可申请。';
  return (
    <Panel flush title="我的申请">
      <PagedTable
        label="我的申请"
        query={useRequests({ service, page: paging.page, size: paging.size }, fresh)}
        paging={paging}
        columns={columns}

        empty={{ title: '还没有申请', hint }}
      />
    </Panel>
  );
}
