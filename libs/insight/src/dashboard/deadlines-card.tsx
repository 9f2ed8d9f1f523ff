import { endpoint } from '@tw/api';
import { deadlineHorizonDays, listDeadlinesAhead } from '@tw/contract-insight';
import { NoticeList } from '@tw/notice-screens';
import { Empty, Panel, QueryState } from '@tw/ui';

const { useQuery: useDeadlines } = endpoint(listDeadlinesAhead).query({
  provides: ['Notices', 'Subscriptions', 'Marks'],
  quiet: true,
});

export default function DeadlinesCard() {
  const deadlines = useDeadlines(undefined, { refetchOnMountOrArgChange: true });
  const empty = (
    <Empty
      title={`${deadlineHorizonDays} 天内没有要截止的`}
      hint="收藏或订阅的公告快截止时，会列在这里。"
    />
  );
  return (
    <Panel flush title="即将截止">
      <QueryState query={deadlines}>
        {(items) => <NoticeList label="即将截止" items={items} empty={empty} />}
      </QueryState>
    </Panel>
  );
}
