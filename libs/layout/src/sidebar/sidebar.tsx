import Box from '@mui/material/Box';
import { useSite } from '@tw/ui';
import { lazy, Suspense } from 'react';
import type { Settings } from '../settings/use-settings';
import { SidebarLogo } from './sidebar-logo';
import { SidebarMenu } from './sidebar-menu';
import { SidebarRail } from './sidebar-rail';
import { SupportLine } from './support-line';
import { useQuietScrollbar } from './use-quiet-scrollbar';
import type { SidebarState } from './use-sidebar';

const Drawer = lazy(() => import('@mui/material/Drawer'));

interface Props extends SidebarState {
  settings: Settings;
  /** The menu entry that the page in front belongs to. */
  activePath?: string;
}

export function Sidebar({ mobile, open, animated, toggle, settings, activePath }: Props) {
  const scrollbar = useQuietScrollbar();
  const menu = useSite()
    .menu.map((branch) => ({
      ...branch,
      children: branch.children.filter(({ hidden }) => !hidden),
    }))
    .filter(({ hidden, path, children }) => !hidden && (path !== null || children.length > 0));

  const content = (
    <>
      {settings.sidebarLogo && <SidebarLogo wide={open} />}
      <Box
        component="nav"
        aria-label="主菜单"
        onScroll={scrollbar.onScroll}
        sx={{ flex: 1, p: 1, overflow: 'hidden auto', ...scrollbar.sx }}
      >
        {open ? (
          <SidebarMenu menu={menu} activePath={activePath} uniqueOpened={settings.uniqueOpened} />
        ) : (
          <SidebarRail menu={menu} activePath={activePath} />
        )}
      </Box>
      {open && <SupportLine />}
    </>
  );

  if (mobile) {
    return (
      <Suspense>
        {open && (
          <Drawer
            open
            onClose={toggle}
            slotProps={{ paper: { role: 'dialog', 'aria-label': '菜单', sx: { width: '12rem' } } }}
          >
            {content}
          </Drawer>
        )}
      </Suspense>
    );
  }
  return (
    <Box
      component="aside"
      aria-label="侧边栏"
      sx={{
        position: 'sticky',
        top: 0,
        display: 'flex',
        displayPrint: 'none',
        flex: 'none',
        flexDirection: 'column',
        width: open ? '10rem' : '2.9rem',
        height: '100dvh',
        overflow: 'hidden',
        whiteSpace: 'nowrap',
        bgcolor: 'background.paper',
        borderRight: 1,
        borderColor: 'divider',
        transition: animated ? 'width 150ms' : 'none',
      }}
    >
      {content}
    </Box>
  );
}
