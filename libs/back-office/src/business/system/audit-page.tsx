import { auditActions } from '@tw/contract';
import { listAuditEntries, type AuditEntry } from '@tw/contract-office';
import {
  ChoiceFilter,
  FilterBar,
  formatMinute,
  PagedTable,
  PageLayout,
  Panel,
  StatusChip,
  useListFilters,
  type Column,
} from '@tw/ui';
import { id } from '@tw/vocabulary';
import { staffQuery } from '../../staff-calls';
import { daysOf, spans } from '../spans';
import { AuditDetail } from './audit-detail';
import { useStaff } from './use-staff';

const useEntries = staffQuery(listAuditEntries);

const labels: Record<string, string> = auditActions;
const labelOf = (action: string) => labels[action] ?? action;

const columns: Column<AuditEntry>[] = [
  { title: '时间', cell: ({ at }) => formatMinute(at) },
  { title: '操作人', cell: ({ actor }) => actor?.name ?? '命令行或系统' },
  {
    title: '事项',
    cell: ({ action, detail }) => (
      <>
        {labelOf(action)}{' '}
        {detail.unfinished === true && <StatusChip label="未确认完成" tone="waiting" />}
      </>
    ),
  },
  { title: '内容', wraps: true, cell: (entry) => <AuditDetail entry={entry} /> },
];

export default function AuditPage() {
  const { filters, bind, ...paging } = useListFilters('actorId', 'action', 'days');
  const entries = useEntries({
    page: paging.page,
    actorId: id.safeParse(Number(filters.actorId)).data,
    action: filters.action,
    days: daysOf(filters.days),
  });
  const staff = (useStaff().data ?? []).map(({ userId, nickName, phone }) => [
    userId,
    nickName ?? phone,
  ]);
  const actions = (entries.data?.actions ?? []).map((action) => [action, labelOf(action)]);

  return (
    <PageLayout title="操作日志" description="员工在本品牌做的每一项更改。日志不能修改或删除。">
      <Panel flush>
        <FilterBar>
          <ChoiceFilter label="操作人" choices={Object.fromEntries(staff)} {...bind('actorId')} />
          <ChoiceFilter label="事项" choices={Object.fromEntries(actions)} {...bind('action')} />
          <ChoiceFilter label="时段" choices={spans} {...bind('days')} />
        </FilterBar>
        <PagedTable
          label="操作日志"
          query={entries}
          paging={paging}
          columns={columns}

          empty={{ title: '没有操作记录', hint: '员工的操作会自动记在这里。' }}
        />
      </Panel>
    </PageLayout>
  );
}
