import MoreHoriz from '@mui/icons-material/MoreHoriz';
import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { endpoint } from '@tw/api';
import {
  deleteSubscription,
  switchSubscription,
  type Subscription,
} from '@tw/contract-subscriptions';
import { searchAddress } from '@tw/notice-screens';
import { FormDialog } from '@tw/ui/forms';
import { useState } from 'react';
import { Link } from 'react-router';

const { useMutation: useSwitch } = endpoint(switchSubscription).mutation({
  invalidates: ['Subscriptions', 'Matches'],
});
const remove = endpoint(deleteSubscription).action(['Subscriptions']);

export function SubscriptionMenu({ subscription }: { subscription: Subscription }) {
  const { id, name, query, state } = subscription;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [deleting, setDeleting] = useState(false);
  const [switchTo] = useSwitch();
  const close = () => setAnchor(null);

  return (
    <>
      <IconButton
        aria-label="更多操作"
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <MoreHoriz />
      </IconButton>
      <Menu open={anchor !== null} anchorEl={anchor} onClose={close} onClick={close}>
        <MenuItem component={Link} to={searchAddress(query)}>
          在查询页中筛选
        </MenuItem>
        <MenuItem
          disabled={state === 'locked'}
          onClick={() => switchTo({ id, enabled: state === 'off' })}
        >
          {state === 'off' ? '恢复订阅' : '暂停订阅'}
        </MenuItem>
        <MenuItem sx={{ color: 'error.main' }} onClick={() => setDeleting(true)}>
          删除
        </MenuItem>
      </Menu>
      {deleting && (
        <FormDialog
          danger
          title="删除订阅"
          submitLabel="删除"
          done="已删除"
          action={remove}
          initial={{ id }}
          onClose={() => setDeleting(false)}
        >
          删除「{name}」后无法恢复。如果只是暂时不看，可以暂停它。
        </FormDialog>
      )}
    </>
  );
}
