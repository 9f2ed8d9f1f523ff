import { paths } from '@tw/contract';
import { endpoint } from '@tw/api';
import { listMarketPart } from '@tw/contract-insight';
import { queryToParams } from '@tw/notice-screens';
import { ButtonLink, PageLayout, QueryState, useListFilters } from '@tw/ui';
import { describeQuery, formatCount } from '@tw/vocabulary';
import { useSearchParams } from 'react-router';
import { NoticesPanel } from '../notices-panel';
import { partIn } from './addresses';
import { useMarketScope } from './use-market-scope';

const { useQuery: usePart } = endpoint(listMarketPart).query({
  provides: ['Notices', 'Marks'],
  quiet: true,
});

export default function PartPage() {
  const { query } = useMarketScope();
  const [params] = useSearchParams();
  const paging = useListFilters();
  const { page, size } = paging;
  const listed = usePart({ query, part: partIn(params), page, size });
  const back = (
    <ButtonLink variant="outlined" to={`${paths.market}?${queryToParams(query)}`}>
      返回市场分析
    </ButtonLink>
  );

  return (
    <PageLayout
      title="图表依据的公告"
      description={describeQuery(query).join(' · ') || '全部公告'}
      actions={back}
    >
      <QueryState query={listed}>
        {({ label, total, items }) => (
          <NoticesPanel
            title={`${label}，共 ${formatCount(total)} 条公告`}
            total={total}
            items={items}
            paging={paging}
            hint="数据可能已更新，请返回市场分析重新查看。"
          />
        )}
      </QueryState>
    </PageLayout>
  );
}
