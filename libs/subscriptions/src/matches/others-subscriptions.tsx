import { paths } from '@tw/contract';
import List from '@mui/material/List';
import ListItemButton from '@mui/material/ListItemButton';
import ListItemText from '@mui/material/ListItemText';
import { subscriptionTypes } from '@tw/contract-subscriptions';
import { searchAddress } from '@tw/notice-screens';
import { ButtonLink, Empty, PageLayout, Panel, QueryState } from '@tw/ui';
import { describeQuery } from '@tw/vocabulary';
import { Link } from 'react-router';
import { useSubscriptions } from '../use-subscriptions';
import { SubscriptionMark } from './subscription-list';

/** A sub-account's subscriptions for its main account, or a member's for staff. */
export function OthersSubscriptions({ userId }: { userId: number }) {
  const overview = useSubscriptions({ userId });
  const back = (
    <ButtonLink to={paths.biddingSubscriptions} variant="outlined">
      返回我的订阅
    </ButtonLink>
  );
  return (
    <PageLayout
      title="该账号的订阅"
      description="只能查看。点一条订阅，可按它的条件查询。"
      actions={back}
    >
      <Panel flush>
        <QueryState query={overview}>
          {({ byType }) => {
            const all = Object.values(byType).flat();
            if (all.length === 0) return <Empty title="该账号还没有订阅" />;
            return (
              <List component="nav" aria-label="该账号的订阅" disablePadding>
                {all.map((subscription) => (
                  <ListItemButton
                    key={subscription.id}
                    divider
                    component={Link}
                    to={searchAddress(subscription.query)}
                  >
                    <ListItemText
                      primary={subscription.name}
                      secondary={[
                        subscriptionTypes[subscription.type].label,
                        ...describeQuery(subscription.query),
                      ].join(' · ')}
                    />
                    <SubscriptionMark subscription={subscription} />
                  </ListItemButton>
                ))}
              </List>
            );
          }}
        </QueryState>
      </Panel>
    </PageLayout>
  );
}
