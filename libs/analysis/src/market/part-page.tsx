import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import { listMarketPart } from '@tw/contract';
import {
  describeQuery,
  Empty,
  formatCount,
  NoticeList,
  PageLayout,
  Pager,
  Panel,
  QueryState,
} from '@tw/ui';
import { Link } from 'react-router';
import { pageSize } from '../page-size';
import { useAddressFields } from '../use-address-fields';
import { partIn, scopeToParams } from './addresses';
import { marketPath } from './market-path';
import { useMarketScope } from './use-market-scope';

const { useQuery: usePart } = endpoint(listMarketPart).query({
  provides: ['Notices', 'Marks'],
  quiet: true,
});

export default function PartPage() {
  const { query, withOutliers } = useMarketScope();
  const { params, page, turnTo } = useAddressFields();
  const listed = usePart({ query, withOutliers, part: partIn(params), page, size: pageSize });
  const back = (
    <Button
      variant="outlined"
      component={Link}
      to={`${marketPath}?${scopeToParams({ query, withOutliers })}`}
    >
      返回市场分析
    </Button>
  );

  return (
    <PageLayout
      title="图表依据的公告"
      description={describeQuery(query).join(' · ') || '全部公告'}
      actions={back}
    >
      <QueryState query={listed}>
        {({ label, total, items }) => (
          <Panel flush title={`${label}，共 ${formatCount(total)} 条公告`}>
            <NoticeList
              items={items}
              empty={<Empty title="没有这类公告" hint="数据可能已更新，请返回市场分析重新查看。" />}
            />
            <Pager total={total} size={pageSize} page={page} onChange={turnTo} />
          </Panel>
        )}
      </QueryState>
    </PageLayout>
  );
}
