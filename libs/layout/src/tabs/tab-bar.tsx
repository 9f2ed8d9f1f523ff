import Box from '@mui/material/Box';
import { lazy, Suspense, useState, type WheelEvent } from 'react';
import { TabLink } from './tab-link';
import type { Tabs } from './use-tabs';

const TabMenu = lazy(() => import('./tab-menu'));

const scrollSideways = (event: WheelEvent<HTMLElement>) =>
  (event.currentTarget.scrollLeft += event.deltaY);

export function TabBar(state: Tabs) {
  const { tabs, active, close } = state;
  const [menu, setMenu] = useState<{ key: string; left: number; top: number } | null>(null);
  const menuTab = tabs.find(({ key }) => key === menu?.key);
  return (
    <Box
      component="nav"
      aria-label="已打开的页面"
      sx={{ height: 'var(--tab-bar)', borderBottom: 1, borderColor: 'divider' }}
    >
      <Box
        component="ul"
        onWheel={scrollSideways}
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          height: '100%',
          m: 0,
          px: 1.5,
          listStyle: 'none',
          overflowX: 'auto',
          scrollbarWidth: 'none',
          scrollPaddingInline: '4px',
          overscrollBehavior: 'contain',
        }}
      >
        {tabs.map((tab) => (
          <TabLink
            key={tab.key}
            tab={tab}
            active={tab === active}
            onClose={tabs.length > 1 && !tab.page.pinned ? () => close(tab) : undefined}
            onMenu={(place) => setMenu({ key: tab.key, ...place })}
          />
        ))}
      </Box>
      <Suspense>
        {menu && menuTab && (
          <TabMenu {...state} tab={menuTab} place={menu} onClose={() => setMenu(null)} />
        )}
      </Suspense>
    </Box>
  );
}
