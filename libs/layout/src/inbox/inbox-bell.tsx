import NotificationsNoneOutlined from '@mui/icons-material/NotificationsNoneOutlined';
import Badge from '@mui/material/Badge';
import IconButton from '@mui/material/IconButton';
import { lazy, Suspense, useState } from 'react';
import { useUnread } from './use-unread';

const InboxPopover = lazy(() => import('./inbox-popover'));

export function InboxBell() {
  const unread = useUnread() ?? 0;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <>
      <IconButton
        aria-label={unread > 0 ? `站内消息，${unread} 条未读` : '站内消息'}
        title="站内消息"
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Badge
          badgeContent={unread}
          color="error"
          slotProps={{ badge: { sx: { height: 16, minWidth: 16, px: 0.5, fontSize: 11 } } }}
        >
          <NotificationsNoneOutlined fontSize="small" />
        </Badge>
      </IconButton>
      <Suspense>
        {anchor && <InboxPopover anchor={anchor} unread={unread} onClose={() => setAnchor(null)} />}
      </Suspense>
    </>
  );
}
