import {
  closeOfLots,
  lotsOf,
  nextDeadlineOf,
  stateOfLots,
  type NoticeKind,
  type NoticeStatus,
} from '@tw/contract';
import { countOnce, type Counted } from './counting';
import { courseOf, type Course } from './course';
import { callsForBids, inOrder, type ProjectNotice } from './member';

/** A notice's place in its project. It changes only when the project's notices do. */
export type Standing = Course & Counted;

/** Each notice of one project with its standing, in the order of events. */
export function settle<Notice extends ProjectNotice>(
  notices: Notice[],
): (Notice & { standing: Standing })[] {
  const byId = new Map(notices.map((notice) => [notice.id, notice]));
  return countOnce(courseOf(inOrder(notices))).flatMap(({ notice: { id }, course, counted }) => {
    const notice = byId.get(id);
    return notice ? { ...notice, standing: { ...course, ...counted } } : [];
  });
}

const takesBids = (kind: NoticeKind) => callsForBids(kind) || kind === 'amendment';

/** When the call stops being open: as its last lot closes, or sooner if a result or a new round came first. */
export function closingOf({ terms, outcome }: Course) {
  const deadline = closeOfLots(lotsOf(terms));
  return outcome ? Math.min(deadline ?? Infinity, outcome.at ?? 0) : deadline;
}

export function statusAt(now: number, kind: NoticeKind, course: Course): NoticeStatus | null {
  if (!takesBids(kind)) return null;
  return course.outcome?.status ?? stateOfLots(lotsOf(course.terms), now);
}

export const nextDeadlineAt = (now: number, kind: NoticeKind, { terms, outcome }: Course) =>
  takesBids(kind) && !outcome ? nextDeadlineOf(lotsOf(terms), now) : null;
