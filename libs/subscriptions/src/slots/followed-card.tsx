import { endpoint } from '@tw/api';
import { listFollowedChanges } from '@tw/contract-subscriptions';
import { NoticeList } from '@tw/notice-screens';
import { Empty, Panel, QueryState } from '@tw/ui';
import { useRefetchOnArrival } from '../use-arrivals';

const { useQuery: useFollowedChanges } = endpoint(listFollowedChanges).query({
  provides: ['Marks'],
  quiet: true,
});

export default function FollowedCard() {
  const changes = useFollowedChanges(undefined, { refetchOnMountOrArgChange: true });
  useRefetchOnArrival(changes);

  return (
    <Panel flush title="收藏项目的新进展">
      <QueryState query={changes}>
        {(items) => (
          <NoticeList
            label="收藏项目的新进展"
            items={items}
            empty={<Empty title="暂无新进展" hint="收藏公告后，项目的变更和结果会出现在这里。" />}
          />
        )}
      </QueryState>
    </Panel>
  );
}
