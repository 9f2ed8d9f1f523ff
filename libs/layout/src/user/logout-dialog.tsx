import { endpoint, signedOut, useAppDispatch } from '@tw/api';
import { legacyLogout, logout } from '@tw/contract';
import { ConfirmDialog, useViewer } from '@tw/ui';
import { useState } from 'react';

const { useMutation: useLogout } = endpoint(logout).mutation({ quiet: true });

/** A server that does not answer must not keep the member signed in. */
const patienceMs = 3000;

export default function LogoutDialog({ onCancel }: { onCancel: () => void }) {
  const staff = useViewer().user.isBxkc === 2;
  const dispatch = useAppDispatch();
  const [endSession] = useLogout();
  const [busy, setBusy] = useState(false);

  async function leave() {
    setBusy(true);
    await Promise.race([endSession(), new Promise((resolve) => setTimeout(resolve, patienceMs))]);
    dispatch(signedOut());
    // The public site has a cookie of its own.
    if (!staff) await fetch(new URL(legacyLogout.path, location.origin)).catch(() => null);
  }

  return (
    <ConfirmDialog busy={busy} onConfirm={leave} onCancel={onCancel}>
      确定退出账号吗？
    </ConfirmDialog>
  );
}
