import { endpoint } from '@tw/api';
import { isMainAccount, listSwitchableAccounts } from '@tw/contract';
import { lazy, Suspense } from 'react';

const SwitcherMenu = lazy(() => import('./switcher-menu'));

const { useQuery: useIsMain } = endpoint(isMainAccount).query({ quiet: true });
const { useQuery: useAccounts } = endpoint(listSwitchableAccounts).query({
  provides: ['SubAccounts'],
  quiet: true,
});

export default function AccountSwitcher() {
  const { data: isMain } = useIsMain();
  const { data: accounts = [] } = useAccounts(undefined, { skip: !isMain });
  return <Suspense>{accounts.length > 0 && <SwitcherMenu accounts={accounts} />}</Suspense>;
}
