import type { PushPlan, PushRecipient } from '@tw/contract-subscriptions';

export const describeHours = (hours: readonly number[]) =>
  [...hours]
    .sort((a, b) => a - b)
    .map((hour) => `${hour}:00`)
    .join('、');

export function describePlan(
  { inbox, recipientIds, digestHours }: PushPlan,
  recipients: readonly PushRecipient[],
) {
  const names = recipients
    .filter(({ id, unsubscribedAt }) => recipientIds.includes(id) && unsubscribedAt === null)
    .map(({ name, unconfirmed }) => (unconfirmed ? `${name}（待确认）` : name));
  const when = digestHours.length > 0 ? `每天 ${describeHours(digestHours)} 汇总` : '即时';
  const parts = [inbox && '即时发到站内信', names.length > 0 && `${when}发给 ${names.join('、')}`];
  return `推送：${parts.filter(Boolean).join('；') || '未开启，只在本页显示'}`;
}
