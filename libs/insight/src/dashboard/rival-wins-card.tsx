import { paths } from '@tw/contract';
import { endpoint } from '@tw/api';
import { listRivalWins } from '@tw/contract-insight';
import { NoticeList } from '@tw/notice-screens';
import { ButtonLink, Empty, Locked, Panel, QueryState, useRight } from '@tw/ui';

const { useQuery: useRivalWins } = endpoint(listRivalWins).query({
  provides: ['Notices', 'Subscriptions', 'Marks'],
  quiet: true,
});

const title = '对手最新中标';

function RivalWins() {
  const wins = useRivalWins(undefined, { refetchOnMountOrArgChange: true });
  return (
    <QueryState query={wins}>
      {({ rivals, items }) => (
        <NoticeList
          label={title}
          items={items}
          empty={
            rivals === 0 ? (
              <Empty title="还没有监控对手" hint="在对手监控中添加后，他们的中标会出现在这里。" />
            ) : (
              <Empty title={`未收录到这 ${rivals} 家对手的中标`} hint="请核对监控的是否为全称。" />
            )
          }
        />
      )}
    </QueryState>
  );
}

export default function RivalWinsCard() {
  const toMonitors = <ButtonLink to={paths.rivalSubscriptions}>对手监控</ButtonLink>;
  return (
    <Panel flush title={title} actions={toMonitors}>
      {useRight('monitors') ? <RivalWins /> : <Locked lacking="monitors" />}
    </Panel>
  );
}
