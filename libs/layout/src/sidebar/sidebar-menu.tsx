import ExpandMore from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import type { MenuBranch, MenuEntry } from '@tw/contract';
import { useState } from 'react';
import { EntryLabel } from '../menu/entry-label';
import { MenuIcon } from '../menu/menu-icon';
import { useEntryLink } from '../menu/use-entry-link';
import { rowStyle } from './row-style';

interface Props {
  menu: MenuBranch[];
  activePath?: string;
  uniqueOpened: boolean;
}

export function SidebarMenu({ menu, activePath, uniqueOpened }: Props) {
  const linkTo = useEntryLink('侧边栏');
  const activeGroup = menu.find(({ children }) =>
    children.some(({ path }) => path === activePath),
  )?.id;
  const firstGroup = menu.find(({ children }) => children.length > 0)?.id;
  const [openGroups, setOpenGroups] = useState([activeGroup ?? firstGroup]);
  const open = (id: number) => setOpenGroups(uniqueOpened ? [id] : [...openGroups, id]);

  const [followed, setFollowed] = useState(activeGroup);
  if (followed !== activeGroup) {
    setFollowed(activeGroup);
    if (activeGroup !== undefined) open(activeGroup);
  }

  const row = (entry: MenuEntry, nested: boolean) => (
    <ButtonBase
      key={entry.id}
      {...linkTo(entry)}
      aria-current={entry.path === activePath ? 'page' : undefined}
      sx={[rowStyle, nested && { pl: '2.05rem', color: 'text.secondary' }]}
    >
      {!nested && <MenuIcon name={entry.icon} />}
      <EntryLabel entry={entry} />
    </ButtonBase>
  );

  return menu.map((branch) => {
    if (branch.children.length === 0) return row(branch, false);
    const expanded = openGroups.includes(branch.id);
    const toggle = () =>
      expanded ? setOpenGroups(openGroups.filter((id) => id !== branch.id)) : open(branch.id);
    return (
      <div key={branch.id}>
        <ButtonBase
          aria-expanded={expanded}
          onClick={toggle}
          sx={[
            rowStyle,
            branch.id === activeGroup && {
              fontWeight: 600,
              '& > svg:first-of-type': { color: 'primary.main' },
            },
          ]}
        >
          <MenuIcon name={branch.icon} />
          <Box component="span" sx={{ flex: 1 }}>
            {branch.title}
          </Box>
          <ExpandMore
            sx={{
              fontSize: '0.8rem',
              rotate: expanded ? '0deg' : '-90deg',
              transition: 'rotate 150ms',
            }}
          />
        </ButtonBase>
        {expanded && branch.children.map((entry) => row(entry, true))}
      </div>
    );
  });
}
