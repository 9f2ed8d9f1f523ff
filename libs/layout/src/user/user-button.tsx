import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import { useTracking } from '@tw/tracking';
import { displayName, UserAvatar, useViewer } from '@tw/ui';
import { lazy, Suspense, useState } from 'react';

const UserPopover = lazy(() => import('./user-popover'));
const LogoutDialog = lazy(() => import('./logout-dialog'));

export function UserButton() {
  const { user } = useViewer();
  const track = useTracking();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [leaving, setLeaving] = useState(false);

  function askToLeave() {
    // Sent now, since the server records nothing for a session that has ended.
    if (user.isBxkc !== 2) track.click('退出登录');
    setAnchor(null);
    setLeaving(true);
  }

  return (
    <>
      <ButtonBase
        aria-label={`账号菜单：${displayName(user)}`}
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{
          flex: 'none',
          gap: 1,
          p: 0.5,
          borderRadius: 1,
          '&:hover': { bgcolor: 'action.hover' },
        }}
      >
        <UserAvatar size="1.5rem" />
        <Typography
          noWrap
          component="span"
          sx={{ display: { xs: 'none', lg: 'block' }, maxWidth: '6rem' }}
        >
          {displayName(user)}
        </Typography>
      </ButtonBase>
      <Suspense>
        {anchor && (
          <UserPopover anchor={anchor} onClose={() => setAnchor(null)} onLogout={askToLeave} />
        )}
        {leaving && <LogoutDialog onCancel={() => setLeaving(false)} />}
      </Suspense>
    </>
  );
}
