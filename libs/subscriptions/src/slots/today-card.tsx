import { paths } from '@tw/contract';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import { endpoint } from '@tw/api';
import { listTodaysMatches, subscriptionPath } from '@tw/contract-subscriptions';
import { NoticeList } from '@tw/notice-screens';
import { ButtonLink, Empty, Panel, QueryState } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { Link } from 'react-router';
import { useRefetchOnArrival } from '../use-arrivals';

const { useQuery: useTodaysMatches } = endpoint(listTodaysMatches).query({
  provides: ['Subscriptions', 'Marks'],
  quiet: true,
});

export default function TodayCard() {
  const matches = useTodaysMatches(undefined, { refetchOnMountOrArgChange: true });
  useRefetchOnArrival(matches);
  const total = matches.data?.total;

  return (
    <Panel
      flush
      title={total ? `今日订阅匹配 ${formatCount(total)} 条` : '今日订阅匹配'}
      actions={<ButtonLink to={paths.biddingSubscriptions}>我的订阅</ButtonLink>}
    >
      <QueryState query={matches}>
        {({ items, subscriptions }) =>
          subscriptions.length === 0 ? (
            <Empty
              title="还没有生效的订阅"
              hint="输入企业名称即可得到推荐的订阅，每天的新公告会汇集到这里。"
              action={
                <ButtonLink variant="contained" to={paths.setUp}>
                  快速设置
                </ButtonLink>
              }
            />
          ) : (
            <>
              <Box
                sx={{
                  display: 'flex',
                  flexWrap: 'wrap',
                  gap: 0.75,
                  px: 2,
                  py: 1,
                  borderBottom: 1,
                  borderColor: 'divider',
                }}
              >
                {total === 0 && (
                  <Box sx={{ color: 'text.secondary' }}>今天还没有新的匹配，以下是最近的。</Box>
                )}
                {subscriptions
                  .filter(({ today }) => today > 0)
                  .map((subscription) => (
                    <Chip
                      key={subscription.id}
                      clickable
                      component={Link}
                      to={subscriptionPath(subscription)}
                      label={`${subscription.name} · ${formatCount(subscription.today)}`}
                    />
                  ))}
              </Box>
              <NoticeList
                label="最近的匹配"
                items={items}
                empty={<Empty title="暂时没有匹配的公告" hint="新公告一到，就会出现在这里。" />}
              />
            </>
          )
        }
      </QueryState>
    </Panel>
  );
}
