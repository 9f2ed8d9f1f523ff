import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Pagination from '@mui/material/Pagination';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { listInbox, markInboxRead, type InboxMessage } from '@tw/contract';
import { PopoverDialog, QueryState } from '@tw/ui';
import { useState } from 'react';
import { InboxRow } from './inbox-row';

const { useQuery: useInbox } = endpoint(listInbox).query({ provides: ['Inbox'], quiet: true });
const { useMutation: useMarkRead } = endpoint(markInboxRead).mutation({ invalidates: ['Inbox'] });

const size = 10;

interface Props {
  anchor: HTMLElement;
  unread: number;
  onClose: () => void;
}

export default function InboxPopover({ anchor, unread, onClose }: Props) {
  const [page, setPage] = useState(1);
  const inbox = useInbox({ page, size }, { refetchOnMountOrArgChange: true });
  const [markRead] = useMarkRead();
  const pageCount = Math.ceil((inbox.data?.total ?? 0) / size);

  function read({ id, readAt, link }: InboxMessage) {
    if (readAt === null) void markRead({ ids: [id] });
    if (link) onClose();
  }

  return (
    <PopoverDialog
      label="站内消息"
      edge="right"
      sx={{
        display: 'flex',
        flexDirection: 'column',
        width: '20rem',
        maxHeight: 'min(28rem, 100dvh - 4rem)',
      }}
      anchor={anchor}
      onClose={onClose}
    >
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          justifyContent: 'space-between',
          pl: 2,
          pr: 1,
          py: 1,
        }}
      >
        <Typography variant="h2">站内消息</Typography>
        <Button disabled={unread === 0} onClick={() => void markRead({})}>
          全部已读
        </Button>
      </Box>
      <Box key={page} sx={{ overflowY: 'auto' }}>
        <QueryState
          query={inbox}
          empty={{ title: '暂无消息', hint: '订阅推送、订单和会员到期提醒会出现在这里。' }}
        >
          {({ items }) =>
            items.map((message) => (
              <InboxRow key={message.id} message={message} onRead={() => read(message)} />
            ))
          }
        </QueryState>
      </Box>
      {pageCount > 1 && (
        <Pagination
          size="small"
          count={pageCount}
          page={page}
          onChange={(_, next) => setPage(next)}
          sx={{ alignSelf: 'center', py: 1 }}
        />
      )}
    </PopoverDialog>
  );
}
