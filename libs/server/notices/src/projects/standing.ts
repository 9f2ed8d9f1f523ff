import { deadlineName, type NoticeKind, type NoticeStatus } from '@tw/contract';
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

export const bidsCloseAt = ({ deadlines }: Course) => deadlines.bids ?? deadlines.opening;

/** When the call stops being open: at its deadline, or sooner if a result or a new round came first. */
export function closingOf(course: Course) {
  const deadline = bidsCloseAt(course);
  return course.outcome ? Math.min(deadline ?? Infinity, course.outcome.at ?? 0) : deadline;
}

export function statusAt(now: number, kind: NoticeKind, course: Course): NoticeStatus | null {
  if (!takesBids(kind)) return null;
  if (course.outcome) return course.outcome.status;
  const deadline = bidsCloseAt(course);
  if (deadline === null) return null;
  return now < deadline ? 'open' : 'closed';
}

/** The next moment that can shut a bidder out. Missing the time for questions does not. */
export function nextDeadlineAt(now: number, kind: NoticeKind, course: Course) {
  if (!takesBids(kind) || course.outcome || now >= (bidsCloseAt(course) ?? Infinity)) return null;
  const ahead = deadlineName.options.flatMap((name) => {
    const at = course.deadlines[name];
    return name !== 'questions' && at !== null && at > now ? { name, at } : [];
  });
  return ahead.sort((a, b) => a.at - b.at)[0] ?? null;
}
