import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import { Empty, formatCount, PageLayout, Pager, Panel, QueryState } from '@tw/ui';
import ExportButton from '../export-button';
import { AwardFilters } from '../filters';
import { ScrollingTable } from '../scrolling-table';
import { awardHeadings, AwardRow } from './award-row';
import { useAwards, type AwardSort } from './use-awards';

function describeCount({ total, hidden }: { total: number; hidden: number }) {
  return `共 ${formatCount(total)} 条${hidden > 0 ? `，另有 ${formatCount(hidden)} 条超出当前会员范围` : ''}`;
}

export default function AwardsPage() {
  const { query, sort, page, paging, results, setQuery, setSort, setPage } = useAwards();

  const actions = (
    <>
      <ToggleButtonGroup
        exclusive
        size="small"
        aria-label="排序"
        value={sort}
        onChange={(_event, order: AwardSort | null) => order && setSort(order)}
      >
        <ToggleButton value="date">最新发布</ToggleButton>
        <ToggleButton value="amount">金额最高</ToggleButton>
      </ToggleButtonGroup>
      <ExportButton source="awards" query={query} />
    </>
  );

  return (
    <PageLayout title="中标数据库" description="按中标人、招标人、地区和金额查找中标结果与合同公告">
      <Panel>
        <AwardFilters query={query} onChange={setQuery} />
      </Panel>
      <Panel
        flush
        title={results.data ? describeCount(results.data) : '查询结果'}
        actions={actions}
      >
        <QueryState query={results}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty
                title="没有符合条件的中标记录"
                hint="单位须填写全称；也可以改用关键词，或放宽地区和金额。"
              />
            ) : (
              <ScrollingTable label="中标记录" headings={awardHeadings} numeric={['中标金额']}>
                {items.map((award) => (
                  <AwardRow key={award.id} award={award} />
                ))}
              </ScrollingTable>
            )
          }
        </QueryState>
        <Pager {...paging} page={page} onChange={setPage} />
      </Panel>
    </PageLayout>
  );
}
