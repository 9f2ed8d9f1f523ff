import { isFailure } from '@tw/api';
import { codes } from '@tw/contract';
import { PageLayout, QueryState, useTabTitle } from '@tw/ui';
import { Navigate, useLocation, useParams, useSearchParams } from 'react-router';
import { MissingNotice } from './missing-notice';
import { noticeEndpoint } from './notice-endpoint';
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

  // A notice that was merged leads to the one that was kept.
  const { search } = useLocation();
  const keptId = query.isSuccess && !query.isFetching ? query.currentData?.id : undefined;
  if (keptId && keptId !== id)
    return <Navigate replace to={`../${keptId}${search}`} relative="path" />;

  const isMissing = !isId || (isFailure(query.error) && query.error.code === codes.notFound);
  const content = isMissing ? (
    <MissingNotice />
  ) : (
    <QueryState query={{ ...query, data: query.currentData }}>
      {(notice) => <NoticeView key={notice.id} notice={notice} />}
    </QueryState>
  );
  // A notice brings its own heading.
  const isHeadless = isMissing || (query.isError && !query.currentData);
  return isHeadless ? <PageLayout title="公告详情">{content}</PageLayout> : content;
}
