import Box from '@mui/material/Box';
import ListItemButton from '@mui/material/ListItemButton';
import Typography from '@mui/material/Typography';
import {
  subscriptionPath,
  subscriptionStateLabels,
  type Subscription,
} from '@tw/contract-subscriptions';
import { Panel } from '@tw/ui';
import { describeQuery } from '@tw/vocabulary';
import { Link } from 'react-router';

const pill = {
  flex: 'none',
  px: 0.75,
  borderRadius: '1rem',
  typography: 'caption',
  lineHeight: 1.5,
};

/** The unread count, or why there is none. */
export function SubscriptionMark({
  subscription: { state, unread },
}: {
  subscription: Subscription;
}) {
  if (state !== 'active')
    return (
      <Box sx={{ ...pill, bgcolor: 'grey.200', color: 'text.primary' }}>
        {subscriptionStateLabels[state]}
      </Box>
    );
  if (unread === 0) return null;
  return (
    <Box
      role="img"
      aria-label={`${unread} 条未读`}
      sx={{ ...pill, bgcolor: 'primary.main', color: 'common.white', fontWeight: 600 }}
    >
      {unread > 999 ? '999+' : unread}
    </Box>
  );
}

interface Props {
  subscriptions: Subscription[];
  chosenId: number;
  usage: string;
}

/** Scrolls the list alone, since `scrollIntoView` would move the page too. */
function bringIntoView(item: HTMLElement | null) {
  const list = item?.parentElement;
  if (!item || !list) return;
  list.scrollLeft = item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2;
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

const wideOnly = { display: { xs: 'none', md: 'block' } };

/** A column beside the matches, and a strip above them on a phone. */
export function SubscriptionList({ subscriptions, chosenId, usage }: Props) {
  return (
    <Panel flush sx={{ position: { md: 'sticky' }, top: 'calc(var(--frame-top) + 16px)' }}>
      <Box
        component="nav"
        aria-label="我的订阅"
        sx={{
          position: 'relative',
          display: { xs: 'flex', md: 'block' },
          gap: 0.5,
          p: 0.75,
          maxHeight: '68vh',
          overflow: 'auto',
        }}
      >
        {subscriptions.map((subscription) => {
          const chosen = subscription.id === chosenId;
          return (
            <ListItemButton
              key={subscription.id}
              component={Link}
              to={subscriptionPath(subscription)}
              ref={chosen ? bringIntoView : undefined}
              selected={chosen}
              aria-current={chosen}
              sx={{
                flex: 'none',
                gap: 1,
                px: 1.25,
                py: 0.75,
                borderRadius: 1,
                maxWidth: { xs: '12rem', md: 'none' },
              }}
            >
              <Box sx={{ flex: 1, minWidth: 0 }}>
                <Typography
                  noWrap
                  sx={{
                    fontWeight: chosen ? 600 : 400,
                    color: chosen ? 'primary.main' : 'text.primary',
                  }}
                >
                  {subscription.name}
                </Typography>
                <Typography noWrap variant="caption" sx={{ ...wideOnly, color: 'text.secondary' }}>
                  {describeQuery(subscription.query).join(' · ')}
                </Typography>
              </Box>
              <SubscriptionMark subscription={subscription} />
            </ListItemButton>
          );
        })}
      </Box>
      <Box
        sx={{
          ...wideOnly,
          px: 2,
          py: 1,
          borderTop: 1,
          borderColor: 'divider',
          typography: 'caption',
          color: 'text.secondary',
        }}
      >
        {usage}
      </Box>
    </Panel>
  );
}
