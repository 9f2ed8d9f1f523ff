import DoneAll from '@mui/icons-material/DoneAll';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { Subscription, SubscriptionMatch } from '@tw/contract-subscriptions';
import { NoticeList } from '@tw/notice-screens';
import { Empty, Pager, Panel, QueryState, Toggles } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { SubscriptionHeader } from './subscription-header';
import { useMatches } from './use-matches';

const bar = { display: 'flex', alignItems: 'center', gap: 1.5, px: 2, py: 1 };

interface ListProps {
  items: SubscriptionMatch[];
  words: string[];
  unreadOnly: boolean;
  onPastEnd: () => void;
}

function MatchList({ items, words, unreadOnly, onPastEnd }: ListProps) {
  const byId = new Map(items.map((item) => [item.id, item]));
  return (
    <NoticeList
      shortcuts
      label="匹配的公告"
      items={items}
      words={words}
      onPastEnd={onPastEnd}
      isUnread={({ id, read }) => !read && Boolean(byId.get(id)?.unread)}
      extra={({ id }) => (
        <Box sx={{ typography: 'caption', color: 'text.secondary', overflowWrap: 'anywhere' }}>
          匹配原因：{byId.get(id)?.reasons.join('，')}
        </Box>
      )}
      empty={
        unreadOnly ? (
          <Empty title="没有未读的公告" hint="新公告一到，就会出现在这里。" />
        ) : (
          <Empty
            title="暂时没有匹配的公告"
            hint="新公告一到，就会出现在这里。也可以点“编辑”放宽条件。"
          />
        )
      }
    />
  );
}

export function MatchesPanel({ subscription }: { subscription: Subscription }) {
  const {
    id,
    unread,
    query: { keywords, anyWords },
  } = subscription;
  const { query, unreadOnly, paging, turnOn, marking, showUnreadOnly, markAllRead } =
    useMatches(id);

  return (
    <Panel flush>
      <SubscriptionHeader subscription={subscription} />
      <QueryState query={query}>
        {({ total, items }) => (
          <>
            <Box sx={{ ...bar, borderBottom: 1, borderColor: 'divider' }}>
              <Toggles
                label="显示范围"
                choices={{ all: '全部', unread: `未读 ${formatCount(unread)}` }}
                value={unreadOnly ? 'unread' : 'all'}
                onChange={(shown) => showUnreadOnly(shown === 'unread')}
              />
              <Box role="status" sx={{ flex: 1, color: 'text.secondary', whiteSpace: 'nowrap' }}>
                共 {formatCount(total)} 条
              </Box>
              <Button
                startIcon={<DoneAll />}
                disabled={unread === 0}
                loading={marking}
                onClick={markAllRead}
              >
                全部已读
              </Button>
            </Box>
            <MatchList
              items={items}
              words={[...keywords, ...anyWords]}
              unreadOnly={unreadOnly}
              onPastEnd={turnOn}
            />
            <Pager {...paging} />
          </>
        )}
      </QueryState>
    </Panel>
  );
}
