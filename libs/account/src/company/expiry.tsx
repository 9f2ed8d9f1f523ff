import { StatusChip, useNow, type Column } from '@tw/ui';
import { dayMs, expiryWarningDays, shanghaiDay } from '@tw/vocabulary';

export function Expiry({ day }: { day: string }) {
  const now = useNow();
  if (day < shanghaiDay(now)) return <StatusChip label="已过期" tone="bad" />;
  const isNear = day <= shanghaiDay(now + expiryWarningDays * dayMs);
  return isNear && <StatusChip label="即将到期" tone="waiting" />;
}

export const expiryColumn: Column<{ expiresOn: string | null }> = {
  title: '有效期至',
  cell: ({ expiresOn }) =>
    expiresOn && (
      <>
        {expiresOn} <Expiry day={expiresOn} />
      </>
    ),
};
