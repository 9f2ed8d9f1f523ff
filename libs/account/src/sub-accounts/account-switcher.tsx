import { endpoint } from '@tw/api';
import { listSwitchableAccounts } from '@tw/contract';
import { useViewer } from '@tw/ui';
import { lazy, Suspense } from 'react';

const SwitcherMenu = lazy(() => import('./switcher-menu'));

const { useQuery: useAccounts } = endpoint(listSwitchableAccounts).query({
  provides: ['SubAccounts'],
  quiet: true,
});

export default function AccountSwitcher() {
  const { data: accounts = [] } = useAccounts(undefined, {
    skip: useViewer().user.accountType !== '10',
  });
  return <Suspense>{accounts.length > 0 && <SwitcherMenu accounts={accounts} />}</Suspense>;
}
