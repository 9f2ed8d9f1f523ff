import { listFailingJobs, retryJob, type FailingJob } from '@tw/contract-office';
import {
  Aside,
  formatMinute,
  PagedTable,
  PageLayout,
  Panel,
  StatusChip,
  useListFilters,
  type Column,
} from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { staffAction, staffQuery } from '../../staff-calls';

const pollMs = 10_000;

const useJobs = staffQuery(listFailingJobs);
const retry = staffAction(retryJob);

/** By the lib that a job's name begins with. */
const subjects = new Map(
  Object.entries({
    'bid-desk': '投标工作台',
    billing: '订单与开通',
    exports: '数据导出',
    identity: '账号',
    insight: '分析统计',
    intake: '导入与采集',
    membership: '会员权益',
    messaging: '消息发送',
    notices: '公告维护',
    'open-api': '开放 API',
    reports: '报告',
    search: '搜索索引',
    services: '服务与发布',
    subscriptions: '订阅推送',
  }),
);
const subjectOf = (name: string) => subjects.get(name.replace(/\..*/, '')) ?? '系统维护';

const columns: Column<FailingJob>[] = [
  {
    title: '任务',
    cell: ({ id, name }) => (
      <>
        {subjectOf(name)}
        <Aside>
          #{id} {name}
        </Aside>
      </>
    ),
  },
  {
    title: '状态',
    cell: ({ failedAt, runAt, attempts }) => (
      <>
        {failedAt === null ? (
          <StatusChip label="等待重试" tone="waiting" />
        ) : (
          <StatusChip label="已放弃" tone="bad" />
        )}
        <Aside>
          {formatMinute(failedAt ?? runAt)}
          {attempts > 0 && `，已试 ${attempts} 次`}
        </Aside>
      </>
    ),
  },
  { title: '最近的错误', wraps: true, cell: ({ lastError }) => lastError },
  {
    title: '操作',
    align: 'right',
    cell: ({ id, name }) => (
      <ConfirmButton label="重试" done="已安排重试" action={retry} input={{ id }}>
        立即重新运行 {name}。成功后它会从列表中消失。
      </ConfirmButton>
    ),
  },
];

export default function JobsPage() {
  const paging = useListFilters();
  const jobs = useJobs({ page: paging.page }, { pollingInterval: pollMs });
  return (
    <PageLayout
      title="失败任务"
      description="后台任务失败后会自动重试，多次失败才放弃。任务由所有品牌共用，错误中可能属于会员的内容已略去，全文可按编号在服务器日志中查到。"
    >
      <Panel flush>
        <PagedTable
          label="失败任务"
          query={jobs}
          paging={paging}
          columns={columns}

          empty={{ title: '没有失败的任务' }}
        />
      </Panel>
    </PageLayout>
  );
}
