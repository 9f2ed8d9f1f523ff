import Button from '@mui/material/Button';
import { isFailure } from '@tw/api';
import { codes } from '@tw/contract';
import { Empty, Panel, QueryState, searchPaths, useTabTitle } from '@tw/ui';
import { Link, useParams, useSearchParams } from 'react-router';
import { noticeEndpoint } from './detail-endpoints';
import { NoticeView } from './notice-view';

export default function DetailPage() {
  const id = Number(useParams().id);
  const mark = useSearchParams()[0]
    .getAll('mark')
    .slice(0, 20)
    .map((word) => word.slice(0, 100));
  const isId = Number.isSafeInteger(id) && id > 0;
  // An amendment may have come in since the tab was last shown.
  const query = noticeEndpoint.useQuery(
    { id, mark },
    { skip: !isId, refetchOnMountOrArgChange: true },
  );
  useTabTitle(query.currentData?.title);

  if (!isId || (isFailure(query.error) && query.error.code === codes.notFound)) {
    const search = (
      <Button variant="outlined" component={Link} to={searchPaths.notice}>
        去查询公告
      </Button>
    );
    return (
      <Panel>
        <Empty title="该公告不存在或已被撤回" hint="可以按项目名称重新查找。" action={search} />
      </Panel>
    );
  }
  return (
    <QueryState query={{ ...query, data: query.currentData }}>
      {(notice) => <NoticeView key={notice.id} notice={notice} />}
    </QueryState>
  );
}
