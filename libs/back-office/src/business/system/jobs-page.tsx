import { discardJob, listFailingJobs, retryJob, type FailingJob } from '@tw/contract';
import {
  Aside,
  ConfirmButton,
  formatMinute,
  PagedTable,
  PageLayout,
  Panel,
  StatusChip,
  useListFilters,
  type Column,
} from '@tw/ui';
import { staffAction, staffQuery } from '../../staff-calls';

const pollMs = 10_000;

const useJobs = staffQuery(listFailingJobs);
const useRetry = staffAction(retryJob);
const useDiscard = staffAction(discardJob);

function JobActions({ job: { id, name, failedAt } }: { job: FailingJob }) {
  const retry = useRetry();
  const discard = useDiscard();
  return (
    <>
      <ConfirmButton label="重试" done="已安排重试" onSubmit={() => retry({ id })}>
        立即重新运行 {name}。成功后它会从列表中消失。
      </ConfirmButton>
      {failedAt !== null && (
        <ConfirmButton danger label="丢弃" done="已丢弃" onSubmit={() => discard({ id })}>
          {name} 要做的事将不会再做。
        </ConfirmButton>
      )}
    </>
  );
}

const columns: Column<FailingJob>[] = [
  {
    title: '任务',
    cell: ({ name, attempts }) => (
      <>
        {name}
        <Aside>已尝试 {attempts} 次</Aside>
      </>
    ),
  },
  {
    title: '状态',
    cell: ({ failedAt, runAt }) => (
      <>
        {failedAt === null ? (
          <StatusChip label="等待重试" tone="waiting" />
        ) : (
          <StatusChip label="已放弃" tone="bad" />
        )}
        <Aside>{formatMinute(failedAt ?? runAt)}</Aside>
      </>
    ),
  },
  { title: '最近的错误', wraps: true, cell: ({ lastError }) => lastError },
  { title: '操作', cell: (job) => <JobActions job={job} /> },
];

export default function JobsPage() {
  const paging = useListFilters();
  const jobs = useJobs({ page: paging.page }, { pollingInterval: pollMs });
  return (
    <PageLayout
      title="失败任务"
      description="索引、推送、开通等后台任务失败后会自动重试，多次失败才放弃。所有品牌共用。"
    >
      <Panel flush>
        <PagedTable
          label="失败任务"
          query={jobs}
          paging={paging}
          columns={columns}
          rowKey={({ id }) => id}
          empty={{ title: '没有失败的任务' }}
        />
      </Panel>
    </PageLayout>
  );
}
