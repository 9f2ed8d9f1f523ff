import { searchPaths } from '@tw/contract';
import { NoticeList } from '@tw/notice-screens';
import { ButtonLink, Empty, Panel, QueryState } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { searchEndpoints } from '../results/search-endpoints';

const { useQuery: useNotices } = searchEndpoints.notice;

export default function NewestCard() {
  const newest = useNotices({ size: 5, withFacets: false });
  const total = newest.data?.total;

  const actions = (
    <ButtonLink to={searchPaths.notice}>
      {total ? `全部 ${formatCount(total)} 条` : '去查询'}
    </ButtonLink>
  );
  return (
    <Panel flush title="最新公告" actions={actions}>
      <QueryState query={newest}>
        {({ items }) => (
          <NoticeList
            label="最新公告"
            items={items}
            empty={<Empty title="暂无公告" hint="数据导入后，最新的公告会显示在这里。" />}
          />
        )}
      </QueryState>
    </Panel>
  );
}
