import {
  listOrganisationAliases,
  partOrganisations,
  type OrganisationAlias,
} from '@tw/contract-curation';
import { type Column, formatMinute, PagedTable, Panel, useListFilters } from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { staffAction, staffQuery } from '../../staff-calls';

const useAliases = staffQuery(listOrganisationAliases);
const part = staffAction(partOrganisations, 'Notices');

const columns: Column<OrganisationAlias>[] = [
  { title: '原名称', wraps: true, cell: ({ name }) => name },
  { title: '已并入', wraps: true, cell: ({ keptName }) => keptName },
  { title: '原因', wraps: true, cell: ({ reason }) => reason },
  { title: '时间', cell: ({ at }) => formatMinute(at) },
  {
    title: '操作',
    align: 'right',
    cell: ({ id, name, keptName }) => (
      <ConfirmButton danger label="拆分" done="已拆分，统计稍后更新" action={part} input={{ id }}>
        “{name}”将重新成为单独的企业，不再计入“{keptName}”。
      </ConfirmButton>
    ),
  },
];

export function AliasesPanel() {
  const paging = useListFilters();
  return (
    <Panel flush title="合并记录">
      <PagedTable
        label="合并记录"
        query={useAliases({ page: paging.page, size: paging.size })}
        paging={paging}
        columns={columns}

        empty={{ title: '还没有合并过企业', hint: '在上方找到重复的企业，点击“并入另一家”。' }}
      />
    </Panel>
  );
}
