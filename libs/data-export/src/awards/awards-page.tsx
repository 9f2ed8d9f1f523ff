import { DataTable, PageLayout, Pager, Panel, QueryState, Toggles } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import ExportButton from '../export-button';
import { AwardFilters } from '../filters';
import { awardColumns } from './award-columns';
import { useAwards } from './use-awards';

function describeCount({ total, hidden }: { total: number; hidden: number }) {
  return `共 ${formatCount(total)} 条${hidden > 0 ? `，另有 ${formatCount(hidden)} 条超出当前会员范围` : ''}`;
}

export default function AwardsPage() {
  const { query, sort, page, paging, results, setQuery, setSort, setPage } = useAwards();

  const sorts = (
    <Toggles
      label="排序"
      choices={{ date: '最新发布', amount: '金额最高' }}
      value={sort}
      onChange={setSort}
    />
  );

  return (
    <PageLayout
      title="中标数据库"
      description="按中标人、招标人、地区和金额查找中标结果与合同公告"
      actions={<ExportButton source="awards" query={query} sort={sort} />}
    >
      <Panel>
        <AwardFilters query={query} onChange={setQuery} />
      </Panel>
      <Panel flush title={results.data ? describeCount(results.data) : '查询结果'} actions={sorts}>
        <QueryState
          query={results}
          empty={{
            title: '没有符合条件的中标记录',
            hint: '单位须填写全称；也可以改用关键词，或放宽地区和金额。',
          }}
        >
          {({ items }) => <DataTable label="中标记录" columns={awardColumns} rows={items} />}
        </QueryState>
        <Pager {...paging} page={page} onChange={setPage} />
      </Panel>
    </PageLayout>
  );
}
