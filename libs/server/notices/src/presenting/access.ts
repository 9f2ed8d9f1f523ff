import { searchRights } from '@tw/contract';
import { rightsIn } from '@tw/server-membership';
import { Refusal, type Viewer } from '@tw/server-platform';
import { dayMs, shanghaiDay, startOfShanghaiDay, type Limit, type Right } from '@tw/vocabulary';
import type { NoticeRow } from '../storage/tables';

type Placed = Pick<NoticeRow, 'collection' | 'province' | 'publishedAt'>;

export const missingNotice = () => new Refusal('notFound', '该公告不存在或已被撤回');

export const hasRight = (viewer: Viewer, { province }: Pick<Placed, 'province'>, right: Right) =>
  rightsIn(viewer, province).granted.includes(right);

/** What the member's level lacks to see a notice at all, or null. */
export function lackingFor(viewer: Viewer, notice: Placed, now: number): Right | Limit | null {
  const right = searchRights[notice.collection];
  if (right && !hasRight(viewer, notice, right)) return right;

  const { publishedAt } = notice;
  const tooOld = (days: number | null) =>
    days !== null &&
    publishedAt !== null &&
    publishedAt < startOfShanghaiDay(shanghaiDay(now)) - days * dayMs;
  if (!tooOld(rightsIn(viewer, notice.province).historyDays)) return null;
  return tooOld(viewer.rights.historyDays) ? 'historyDays' : 'provinces';
}
