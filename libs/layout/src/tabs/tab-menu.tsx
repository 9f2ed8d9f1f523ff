import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import type { Tab } from './tabs';
import type { Tabs } from './use-tabs';

interface Props extends Tabs {
  tab: Tab;
  place: { left: number; top: number };
  onClose: () => void;
}

export default function TabMenu({ tab, place, onClose, refresh, close, closeOthers }: Props) {
  const choose = (act: (tab: Tab) => void) => () => {
    onClose();
    act(tab);
  };
  return (
    <Menu
      open
      onClose={onClose}
      anchorReference="anchorPosition"
      anchorPosition={place}
      slotProps={{ paper: { sx: { minWidth: 105 } } }}
    >
      <MenuItem onClick={choose(refresh)}>刷新</MenuItem>
      {!tab.page.pinned && <MenuItem onClick={choose(close)}>关闭当前</MenuItem>}
      <MenuItem onClick={choose(closeOthers)}>关闭其他</MenuItem>
    </Menu>
  );
}
