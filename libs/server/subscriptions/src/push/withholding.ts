import { dayMs } from '@tw/contract';
import { rightsIn } from '@tw/server-membership';
import type { Viewer } from '@tw/server-platform';

/** Long enough for a source that was down over a holiday, short enough to keep an archive out. */
const freshDays = 7;
/** A page can change its terms for as long as bids are taken. */
const revisableDays = 90;

/** Every reason why a match is not pushed, as the member is told it. */
export const withheldReasons = {
  undated: '公告没有发布日期，不作推送',
  old: `只推送发布 ${freshDays} 天以内的公告`,
  earlier: '公告在这条订阅保存之前就已收录',
  paused: '订阅已暂停或已删除',
  edited: '推送之前，订阅条件或公告内容已经改变',
  unfit: '未通过订阅的“资质匹配”条件',
  unfollowed: '已取消收藏该项目',
  muted: '您对该项目点了“不感兴趣”',
  noRight: '当前会员等级不含订阅推送',
  outsideProvinces: '公告所在省份不在会员服务范围内',
  noRecipient: '没有可用的推送方式，或接收人已退订',
  gone: '公告已被撤回',
} as const;
export type WithheldReason = keyof typeof withheldReasons;

export function staleness(
  publishedAt: number | null,
  now: number,
  isRevised = false,
): 'undated' | 'old' | null {
  if (publishedAt === null) return 'undated';
  return now - publishedAt > (isRevised ? revisableDays : freshDays) * dayMs ? 'old' : null;
}

export function barredFor(viewer: Viewer, province: string | null) {
  if (viewer.suspended || !viewer.rights.granted.includes('push')) return 'noRight';
  return rightsIn(viewer, province).granted.includes('push') ? null : 'outsideProvinces';
}
