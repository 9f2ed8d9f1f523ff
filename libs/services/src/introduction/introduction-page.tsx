import Box from '@mui/material/Box';
import ListItemButton from '@mui/material/ListItemButton';
import { Aside, NeededLevel, PageLayout, Panel, useBrand, useEntries } from '@tw/ui';
import { Link } from 'react-router';
import { CardGrid } from '../card-grid';
import { UpgradeButton } from '../upgrade-button';
import { stages } from './functions';

function FunctionLink({ title, path, use }: { title: string; path: string; use: string }) {
  return (
    <ListItemButton component={Link} to={path} sx={{ display: 'block' }}>
      <Box
        sx={{
          display: 'flex',
          justifyContent: 'space-between',
          gap: 1,
          color: 'primary.main',
          fontWeight: 500,
        }}
      >
        {title}
        <NeededLevel path={path} />
      </Box>
      <Aside>{use}</Aside>
    </ListItemButton>
  );
}

/** Lists only what the brand's menu offers, under the menu's titles. */
export default function IntroductionPage() {
  const { tagline } = useBrand();
  const entriesAt = useEntries();

  function panelOf({ title, pages }: (typeof stages)[number]) {
    const links = Object.entries(pages).flatMap(([path, use]) =>
      entriesAt([path]).map((entry) => (
        <FunctionLink key={path} title={entry.title} path={path} use={use} />
      )),
    );
    return (
      links.length > 0 && (
        <Panel key={title} flush title={title}>
          {links}
        </Panel>
      )
    );
  }

  return (
    <PageLayout
      title="功能介绍"
      description={tagline}
      actions={<UpgradeButton variant="outlined" />}
    >
      <CardGrid>{stages.map(panelOf)}</CardGrid>
    </PageLayout>
  );
}
