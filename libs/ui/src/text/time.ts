import {
  dayMs,
  hourMs,
  minuteMs,
  shanghaiDay,
  shanghaiDayNumber,
  shanghaiMinute,
} from '@tw/vocabulary';

export const formatDay = shanghaiDay;
export const formatMinute = shanghaiMinute;

const daysBetween = (from: number, to: number) => shanghaiDayNumber(to) - shanghaiDayNumber(from);

/** `今天`, `昨天`, `3天前`, then the date. Many sources give only the day, so hours would be a guess. */
export function formatAgo(instant: number, now: number) {
  const days = daysBetween(instant, now);
  if (days < 0 || days > 6) return formatDay(instant);
  return ['今天', '昨天'][days] ?? `${days}天前`;
}

/** `剩 3 天`, `剩 5 小时`, `剩 20 分钟`, `已截止` */
export function formatTimeLeft(deadline: number, now: number) {
  const leftMs = deadline - now;
  if (leftMs <= 0) return '已截止';
  if (leftMs < hourMs) return `剩 ${Math.max(1, Math.floor(leftMs / minuteMs))} 分钟`;
  const hours = Math.floor(leftMs / hourMs);
  return hours < 24 ? `剩 ${hours} 小时` : `剩 ${Math.floor(hours / 24)} 天`;
}

/** Whether a deadline is still ahead, but by less than three days. */
export const isUrgent = (deadline: number, now: number) =>
  deadline > now && deadline - now < 3 * dayMs;
