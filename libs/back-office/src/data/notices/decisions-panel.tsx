import {
  decisionKind,
  listNoticeDecisions,
  reverseNoticeDecision,
  type DecisionKind,
  type NoticeDecision,
} from '@tw/contract-curation';
import {
  Aside,
  ChoiceFilter,
  type Column,
  FilterBar,
  formatMinute,
  PagedTable,
  Panel,
  StatusChip,
  useListFilters,
} from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { staffAction, staffQuery } from '../../staff-calls';

const useDecisions = staffQuery(listNoticeDecisions);
const reverse = staffAction(reverseNoticeDecision, 'Notices');

const labels: Record<DecisionKind, string> = {
  correction: '更正',
  merge: '合并',
  takeDown: '下架',
};

const reversals: Record<DecisionKind, string> = {
  correction: '将恢复到这次更正之前的内容',
  merge: '将重新成为单独的公告',
  takeDown: '将重新对会员可见',
};

const columns: Column<NoticeDecision>[] = [
  {
    title: '公告',
    wraps: true,
    cell: ({ title, noticeId, keptId }) => (
      <>
        {title}
        <Aside>
          #{noticeId} {keptId && `并入 #${keptId}`}
        </Aside>
      </>
    ),
  },
  { title: '处理', cell: ({ kind }) => labels[kind] },
  { title: '原因', wraps: true, cell: ({ reason }) => reason },
  { title: '时间', cell: ({ at }) => formatMinute(at) },
  {
    title: '操作',
    align: 'right',
    cell: ({ id, kind, title, reversedAt }) =>
      reversedAt === null ? (
        <ConfirmButton
          label="撤销"
          title={`撤销${labels[kind]}`}
          done="已撤销"
          action={reverse}
          input={{ id }}
        >
          “{title}”{reversals[kind]}。
        </ConfirmButton>
      ) : (
        <StatusChip label="已撤销" />
      ),
  },
];

export function DecisionsPanel() {
  const list = useListFilters('kind');
  const { page, size, filters } = list;
  const decisions = useDecisions({ page, size, kind: decisionKind.safeParse(filters.kind).data });
  return (
    <Panel flush title="处理记录">
      <FilterBar>
        <ChoiceFilter label="处理" choices={labels} {...list.bind('kind')} />
      </FilterBar>
      <PagedTable
        label="处理记录"
        query={decisions}
        paging={list}
        columns={columns}

        empty={{ title: '没有处理记录', hint: '在上方找到公告后，可以更正、合并或下架。' }}
      />
    </Panel>
  );
}
