import { endpoint } from '@tw/api';
import { getMemberInfo } from '@tw/contract';
import { useViewer } from '@tw/ui';
import { lazy, Suspense, useState } from 'react';

const TipsBanner = lazy(() => import('./tips-banner'));

const { useQuery: useMemberInfo } = endpoint(getMemberInfo).query({ quiet: true });

/** On the day's first visit, says what is new and what is due. */
export function DayTips() {
  const { data } = useMemberInfo(undefined, { skip: useViewer().user.isBxkc !== 1 });
  const [dismissed, setDismissed] = useState(false);
  if (!data || data.isDayLogin || dismissed) return null;
  return (
    <Suspense>
      <TipsBanner {...data} onClose={() => setDismissed(true)} />
    </Suspense>
  );
}
