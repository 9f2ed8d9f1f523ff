import DoneAll from '@mui/icons-material/DoneAll';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Pagination from '@mui/material/Pagination';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { Subscription, SubscriptionMatch } from '@tw/contract';
import { Empty, formatCount, NoticeList, Panel, QueryState } from '@tw/ui';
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
  const { query, unreadOnly, page, pages, marking, turnTo, showUnreadOnly, markAllRead } =
    useMatches(id);

  return (
    <Panel flush>
      <SubscriptionHeader subscription={subscription} />
      <QueryState query={query}>
        {({ total, items }) => (
          <>
            <Box sx={{ ...bar, borderBottom: 1, borderColor: 'divider' }}>
              <ToggleButtonGroup
                exclusive
                color="primary"
                aria-label="显示范围"
                value={unreadOnly}
                onChange={(_event, only: boolean | null) => only !== null && showUnreadOnly(only)}
                sx={{ '& button': { px: 1.5, py: 0.25, whiteSpace: 'nowrap' } }}
              >
                <ToggleButton value={false}>全部</ToggleButton>
                <ToggleButton value>未读 {formatCount(unread)}</ToggleButton>
              </ToggleButtonGroup>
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
              onPastEnd={() => page < pages && turnTo(page + 1)}
            />
            {(pages > 1 || page > 1) && (
              <Box sx={{ ...bar, justifyContent: 'center', borderTop: 1, borderColor: 'divider' }}>
                <Pagination count={pages} page={page} onChange={(_event, to) => turnTo(to)} />
              </Box>
            )}
          </>
        )}
      </QueryState>
    </Panel>
  );
}
