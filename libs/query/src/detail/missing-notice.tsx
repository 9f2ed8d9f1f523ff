import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import { getNoticeSuccessor } from '@tw/contract';
import { Empty, Loading, Panel, searchPaths } from '@tw/ui';
import { Link, Navigate } from 'react-router';

const { useQuery: useSuccessor } = endpoint(getNoticeSuccessor).query({ quiet: true });

/** A notice that is imported again is not pushed again, so the link that was sent must lead to it. */
export function MissingNotice({ id }: { id?: number }) {
  const { currentData: successor, isFetching } = useSuccessor(
    { id: id ?? 0 },
    { skip: !id, refetchOnMountOrArgChange: true },
  );
  if (isFetching) return <Loading />;
  if (successor) return <Navigate replace to={`../${successor}`} relative="path" />;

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
