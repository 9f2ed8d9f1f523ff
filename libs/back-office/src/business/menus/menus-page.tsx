import Button from '@mui/material/Button';
import {
  Empty,
  FilterBar,
  PageLayout,
  Panel,
  QueryState,
  SearchFilter,
  useListFilters,
} from '@tw/ui';
import { ConfirmButton } from '@tw/ui/forms';
import { EntriesTable } from './entries-table';
import { EntryButton } from './entry-button';
import { useChildren, useMenuSearch, restore } from './menu-calls';

export default function MenusPage() {
  const { filters, bind, setFilter } = useListFilters('search', 'pid');
  const { search } = filters;
  const group = useChildren({}).data?.find((top) => String(top.id) === filters.pid);
  const level = useChildren(group ? { pid: group.id } : {}, { skip: !!search });
  const found = useMenuSearch({ search }, { skip: !search });

  const actions = (
    <>
      <ConfirmButton
        label="补回默认菜单"
        variant="outlined"
        done="已补回"
        action={restore}
        input={{}}
      >
        补回被删除的和新版本增加的默认页面，现有的菜单不变。
      </ConfirmButton>
      <EntryButton entry={{ pid: group?.id }} />
    </>
  );
  const empty = search ? (
    <Empty title="没有找到这样的菜单" />
  ) : (
    <Empty title="这个分组是空的" hint="空的分组不会显示。点“新增菜单”加入页面。" />
  );

  return (
    <PageLayout
      title="菜单管理"
      description="菜单决定本品牌有哪些页面。点分组的名称，可查看其下的菜单。"
      actions={actions}
    >
      <Panel flush>
        <FilterBar>
          <SearchFilter label="名称或地址" {...bind('search')} />
          {group && !search && (
            <>
              <Button onClick={() => setFilter('pid', undefined)}>返回顶层</Button>
              当前分组：{group.title}
            </>
          )}
        </FilterBar>
        <QueryState query={search ? found : level}>
          {(entries) =>
            entries.length > 0 ? <EntriesTable entries={entries} found={!!search} /> : empty
          }
        </QueryState>
      </Panel>
    </PageLayout>
  );
}
