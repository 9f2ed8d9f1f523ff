import { endpoint } from '@tw/api';
import { getDataFreshness } from '@tw/contract';
import { formatMinute } from '@tw/ui';

const { useQuery: useFreshness } = endpoint(getDataFreshness).query({
  provides: ['Notices'],
  quiet: true,
});

export function Freshness() {
  const { data } = useFreshness(undefined, { refetchOnMountOrArgChange: true });
  if (!data) return null;
  return (
    <span>
      {data.storedAt === null ? '尚未收录公告' : `数据更新于 ${formatMinute(data.storedAt)}`}
    </span>
  );
}
