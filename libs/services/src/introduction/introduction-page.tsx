import Box from '@mui/material/Box';
import ListItemButton from '@mui/material/ListItemButton';
import type { MenuEntry } from '@tw/contract';
import {
  Aside,
  PageLayout,
  Panel,
  StatusChip,
  useBrand,
  useCheapestLevel,
  useSite,
  useViewer,
} from '@tw/ui';
import { Link } from 'react-router';
import { CardGrid } from '../card-grid';
import { UpgradeButton } from '../upgrade-button';
import { stages } from './functions';

function FunctionLink({
  entry: { title, right },
  path,
  use,
}: {
  entry: MenuEntry;
  path: string;
  use: string;
}) {
  const { granted } = useViewer().rights;
  const needed = useCheapestLevel(right && !granted.includes(right) ? right : null);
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
        {needed && <StatusChip label={`${needed.name}起`} tone="waiting" />}
      </Box>
      <Aside>{use}</Aside>
    </ListItemButton>
  );
}

/** Lists only what the brand's menu offers, under the menu's titles. */
export default function IntroductionPage() {
  const { tagline } = useBrand();
  const entries = useSite().menu.flatMap((branch) => [branch, ...branch.children]);

  function panelOf({ title, pages }: (typeof stages)[number]) {
    const links = Object.entries(pages).flatMap(([path, use]) => {
      const entry = entries.find((candidate) => candidate.path === path);
      return entry ? <FunctionLink key={path} entry={entry} path={path} use={use} /> : [];
    });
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
