import ExpandMore from '@mui/icons-material/ExpandMore';
import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import type { listSwitchableAccounts, OutputOf } from '@tw/contract';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { colleagueViews } from './colleague-views';

/** A main account reads a colleague's pages; it never acts as them. */
export default function SwitcherMenu({
  accounts,
}: {
  accounts: OutputOf<typeof listSwitchableAccounts>;
}) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [params] = useSearchParams();
  const viewed = accounts.find(({ userId }) => String(userId) === params.get('userId'));
  const close = () => setAnchor(null);

  const itemsFor = (owner: string, search: string) =>
    Object.entries(colleagueViews).map(([title, path]) => (
      <MenuItem key={path + search} component={Link} to={path + search} onClick={close}>
        {owner}的{title}
      </MenuItem>
    ));

  return (
    <>
      <Button
        color="secondary"
        aria-haspopup="menu"
        endIcon={<ExpandMore />}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ display: { xs: 'none', sm: 'inline-flex' } }}
      >
        {viewed ? `正在查看：${viewed.contactName}` : '查看子账号'}
      </Button>
      <Menu open={anchor !== null} anchorEl={anchor} onClose={close}>
        {viewed && itemsFor('我', '')}
        {accounts.flatMap(({ userId, contactName }) => itemsFor(contactName, `?userId=${userId}`))}
      </Menu>
    </>
  );
}
