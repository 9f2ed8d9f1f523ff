import Button from '@mui/material/Button';
import {
  findOrganisationsToMerge,
  mergeOrganisations,
  type NamedOrganisation,
} from '@tw/contract-curation';
import { FilterBar, PagedTable, Panel, SearchFilter, useListFilters, type Column } from '@tw/ui';
import { FormButton } from '@tw/ui/forms';
import { formatCount } from '@tw/vocabulary';
import { useState } from 'react';
import { staffAction, staffQuery } from '../../staff-calls';
import { MergeBanner } from '../merge-banner';
import { reasonField } from '../reason-field';
import { useSearchPaging } from '../use-search-paging';

const useFound = staffQuery(findOrganisationsToMerge);
const merge = staffAction(mergeOrganisations, 'Notices');

export function FindPanel() {
  const { filters, bind } = useListFilters('name');
  const { name = '' } = filters;
  const paging = useSearchPaging(name);
  const found = useFound({ name, page: paging.page, size: paging.size }, { skip: !name });
  const [going, setGoing] = useState<NamedOrganisation>();

  function actionFor(row: NamedOrganisation) {
    if (!going) return <Button onClick={() => setGoing(row)}>并入另一家</Button>;
    if (going.id === row.id) return '将被合并';
    return (
      <FormButton
        label="并入此项"
        title="合并企业"
        submitLabel="合并"
        done="已合并，统计稍后更新"
        action={merge}
        initial={{ id: going.id, keptId: row.id, reason: '' }}
        fields={[reasonField]}
        onDone={() => setGoing(undefined)}
      >
        “{going.name}”的公告、中标和资质将计入“{row.name}
        ”，以后导入的也一样。公告原文不变，可随时拆分。
      </FormButton>
    );
  }

  const columns: Column<NamedOrganisation>[] = [
    { title: '企业', wraps: true, cell: (row) => row.name },
    { title: '公告数', align: 'right', cell: ({ notices }) => formatCount(notices) },
    { title: '操作', align: 'right', cell: actionFor },
  ];

  return (
    <Panel flush title="查找企业">
      <FilterBar>
        <SearchFilter label="名称中的任意几个字" {...bind('name')} />
      </FilterBar>
      {going && <MergeBanner name={going.name} onCancel={() => setGoing(undefined)} />}
      {name && (
        <PagedTable
          label="找到的企业"
          query={found}
          paging={paging}
          columns={columns}

          empty={{ title: '没有找到企业', hint: '少输几个字再试。已被合并的名称在下方的记录中。' }}
        />
      )}
    </Panel>
  );
}
