import Box from '@mui/material/Box';
import GlobalStyles from '@mui/material/GlobalStyles';
import { useTracking } from '@tw/tracking';
import { useBrand } from '@tw/ui';
import { lazy, Suspense, useEffect, useState } from 'react';
import { OpenTabsContext } from '../menu/use-entry-link';
import { useSettings } from '../settings/use-settings';
import { Sidebar } from '../sidebar/sidebar';
import { useSidebar } from '../sidebar/use-sidebar';
import { TabBar } from '../tabs/tab-bar';
import { TabPanes } from '../tabs/tab-panes';
import { useTabs } from '../tabs/use-tabs';
import { DayTips } from '../tips/day-tips';
import { TopBar } from '../top-bar/top-bar';
import { Footer } from './footer';
import { SkipLink } from './skip-link';

const SettingsPanel = lazy(() => import('../settings/settings-panel'));

export default function Frame() {
  const tabs = useTabs();
  const sidebar = useSidebar();
  const [settings, changeSettings] = useSettings();
  const [settingsOpen, setSettingsOpen] = useState(false);
  const { name } = useBrand();
  const track = useTracking();
  const { page, title } = tabs.active ?? {};

  useEffect(() => {
    document.title = title ? `${title} - ${name}` : name;
  }, [title, name]);

  const pageTitle = page?.title;
  useEffect(() => {
    if (pageTitle) track.entrance(pageTitle);
  }, [pageTitle, track]);

  const heights = {
    '--top-bar': '2.8rem',
    '--tab-bar': settings.tagsView ? '2rem' : '0px',
    '--frame-top': settings.fixedHeader ? 'calc(var(--top-bar) + var(--tab-bar))' : '0px',
  };

  return (
    <OpenTabsContext value={tabs.tabs}>
      <GlobalStyles styles={{ ':root': heights }} />
      <SkipLink />
      <Box sx={{ display: 'flex' }}>
        <Sidebar {...sidebar} settings={settings} activePath={page?.under ?? page?.path} />
        <Box
          sx={{
            display: 'flex',
            flex: 1,
            flexDirection: 'column',
            minWidth: 0,
            minHeight: '100dvh',
          }}
        >
          <Box
            component="header"
            sx={{
              position: settings.fixedHeader ? 'sticky' : 'static',
              top: 0,
              zIndex: 'appBar',
              displayPrint: 'none',
              bgcolor: 'background.paper',
            }}
          >
            <TopBar sidebar={sidebar} onSettings={() => setSettingsOpen(true)} />
            {settings.tagsView && <TabBar {...tabs} />}
          </Box>
          <Box
            component="main"
            tabIndex={-1}
            sx={{ flex: 1, p: { xs: 1.5, md: 2.5 }, outline: 'none' }}
          >
            <DayTips />
            <TabPanes {...tabs} />
          </Box>
          <Footer />
        </Box>
      </Box>
      <Suspense>
        {settingsOpen && (
          <SettingsPanel
            settings={settings}
            onChange={changeSettings}
            onClose={() => setSettingsOpen(false)}
          />
        )}
      </Suspense>
    </OpenTabsContext>
  );
}
