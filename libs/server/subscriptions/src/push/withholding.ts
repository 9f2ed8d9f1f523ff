import type { Matchable } from '@tw/matching';
import { rightsIn } from '@tw/server-membership';
import type { Viewer } from '@tw/server-platform';
import { dayMs, judgedKinds } from '@tw/vocabulary';

/** Long enough for a source that was down over a holiday, short enough to keep an archive out. */
const freshDays = 7;
/** A page can change its terms for as long as bids are taken. */
const revisableDays = 90;
const logDays = 90;

const newsDays = { added: freshDays, changed: freshDays, revised: revisableDays };
/**
 * A call that is still open after a year has most likely a mistyped year. One that is only changed may
 * have been pushed before, which the log knows for a limited time.
 */
const openDays = { added: 365, changed: logDays, revised: 365 };

export const logKeptMs = logDays * dayMs;

/** Every reason why a match was not pushed, as the member is told it. */
export const withheldReasons = {
  undated: '公告没有发布日期，收录时也没有未到的截止时间',
  old: `只推送发布 ${freshDays} 天以内的公告，以及尚未截止的招标公告`,
  earlier: '公告在这条订阅保存之前就已收录',
  paused: '订阅当时已暂停或已删除',
  beyondLevel: '订阅当时超出了会员等级的数量或权限',
  edited: '推送之前，订阅条件或公告内容已经改变',
  unfit: '未通过订阅的“资质匹配”条件',
  unfollowed: '当时已取消收藏该项目',
  muted: '您对该项目点了“不感兴趣”',
  noRight: '当时的会员等级不含订阅推送',
  outsideProvinces: '公告所在省份当时不在会员服务范围内',
  noRecipient: '当时没有可用的推送方式，或接收人已退订、删除',
  gone: '公告已被撤回',
  pending: '新收录的公告正在匹配，请稍后再看',
  unmatched: '收录时公告还不满足这些条件，或订阅没有开启',
  forgotten: `推送记录只保留 ${logKeptMs / dayMs} 天`,
} as const;
export type WithheldReason = keyof typeof withheldReasons;

/** What has just happened to a notice. A revised one came again with other terms. */
export type Occasion = 'added' | 'changed' | 'revised';

/** Why a notice was no news at this time. A call is news while its deadline is ahead, whatever its date. */
export function staleness(
  { kind, publishedAt, deadline }: Pick<Matchable, 'kind' | 'publishedAt' | 'deadline'>,
  at: number,
  occasion: Occasion,
) {
  const isOpen = deadline !== null && deadline > at;
  if (publishedAt === null) return isOpen ? null : 'undated';
  const days = isOpen && judgedKinds.includes(kind) ? openDays[occasion] : newsDays[occasion];
  return at - publishedAt > days * dayMs ? 'old' : null;
}

export function barredFor(viewer: Viewer, province: string | null) {
  if (viewer.suspended || !viewer.rights.granted.includes('push')) return 'noRight';
  return rightsIn(viewer, province).granted.includes('push') ? null : 'outsideProvinces';
}
