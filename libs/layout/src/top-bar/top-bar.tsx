import MenuIcon from '@mui/icons-material/Menu';
import MenuOpen from '@mui/icons-material/MenuOpen';
import TuneOutlined from '@mui/icons-material/TuneOutlined';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { BrandMark, Slot, useBrand, useViewer } from '@tw/ui';
import { InboxBell } from '../inbox/inbox-bell';
import type { SidebarState } from '../sidebar/use-sidebar';
import { UserButton } from '../user/user-button';
import { BrandLinks } from './brand-links';
import { Membership } from './membership';

export function TopBar({ sidebar, onSettings }: { sidebar: SidebarState; onSettings: () => void }) {
  const { name } = useBrand();
  const { isBxkc } = useViewer().user;
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: { xs: 0.5, sm: 1 },
        height: 'var(--top-bar)',
        px: 1.5,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <IconButton aria-label={sidebar.open ? '收起菜单' : '展开菜单'} onClick={sidebar.toggle}>
        {sidebar.open ? <MenuOpen /> : <MenuIcon />}
      </IconButton>
      {!sidebar.mobile && !sidebar.open && (
        <Typography noWrap variant="subtitle1" sx={{ flex: 'none', mr: 1 }}>
          {name}
        </Typography>
      )}
      {sidebar.mobile ? <BrandMark size={28} /> : <BrandLinks />}
      <Box sx={{ flex: 1 }} />
      {isBxkc === 1 && <Membership />}
      {isBxkc !== 0 && (
        <>
          <Slot name="topBar" props={{}} />
          <InboxBell />
        </>
      )}
      <IconButton aria-label="系统布局设置" title="系统布局设置" onClick={onSettings}>
        <TuneOutlined fontSize="small" />
      </IconButton>
      <UserButton />
    </Box>
  );
}
