import ButtonBase from '@mui/material/ButtonBase';
import type { MenuBranch } from '@tw/contract';
import { EntryDropdown } from '../menu/entry-dropdown';
import { MenuIcon } from '../menu/menu-icon';
import { useEntryLink } from '../menu/use-entry-link';
import { rowStyle } from './row-style';

const place = '侧边栏';

/** The closed sidebar: an icon for each branch, whose entries open beside it. */
export function SidebarRail({ menu, activePath }: { menu: MenuBranch[]; activePath?: string }) {
  const linkTo = useEntryLink(place);
  return menu.map((branch) => {
    const current = [branch, ...branch.children].some(({ path }) => path === activePath);
    const button = (props: object) => (
      <ButtonBase
        key={branch.id}
        {...props}
        title={branch.title}
        aria-label={branch.title}
        aria-current={current || undefined}
        sx={rowStyle}
      >
        <MenuIcon name={branch.icon} />
      </ButtonBase>
    );
    if (branch.children.length === 0) return button(linkTo(branch));
    return (
      <EntryDropdown
        key={branch.id}
        entries={branch.children}
        place={place}
        beside
        button={button}
      />
    );
  });
}
