import { noticeKind, shanghaiDayNumber, type NoticeKind } from '@tw/vocabulary';
import type { Facts } from '../records/notice-record';
import { subjectOf, type Subject } from './subject';

export interface ProjectNotice {
  id: number;
  title: string;
  publishedAt: number | null;
  facts: Facts;
  leadRecordId?: number;
}

/** A notice with what its project's rules ask of it. */
export interface Member extends ProjectNotice, Subject {
  kind: NoticeKind;
  day: number;
}

export const callsForBids = (kind: NoticeKind) => kind === 'tender' || kind === 'prequalification';

const lastDay = 1e6;

/** An undated call is taken to begin its project, and anything else undated to follow. */
function dayOf({ publishedAt, facts }: ProjectNotice) {
  if (publishedAt !== null) return shanghaiDayNumber(publishedAt);
  return callsForBids(facts.kind) ? -lastDay : lastDay;
}

/** `(2)` marks a second round, but some sites number lots so. Rounds are never called on one day. */
function withNumberedLots(members: Member[]): Member[] {
  const isBracketed = ({ title, round, lots }: Member) =>
    lots.length === 0 && new RegExp(`[(（]${round}[)）]`).test(title);
  const calls = members.filter(({ kind }) => callsForBids(kind));
  const numbersLots = calls
    .filter(isBracketed)
    .some((call) =>
      calls.some(
        ({ day, stem, round }) => day === call.day && stem === call.stem && round !== call.round,
      ),
    );
  if (!numbersLots) return members;
  return members.map((member) =>
    isBracketed(member) ? { ...member, round: null, lots: [String(member.round)] } : member,
  );
}

/** A project's notices as they happened. Many sources give no hour, so a day follows the order of a procurement. */
export function inOrder(notices: ProjectNotice[]): Member[] {
  const step = ({ kind }: Member) => noticeKind.options.indexOf(kind);
  const opensRound = ({ kind, round }: Member) =>
    callsForBids(kind) || kind === 'amendment' ? (round ?? 1) : 1;
  const members = notices.map(({ id, title, publishedAt, facts, leadRecordId }) => {
    const notice = { id, title, publishedAt, facts, leadRecordId };
    return Object.assign(notice, subjectOf(title), { kind: facts.kind, day: dayOf(notice) });
  });
  return withNumberedLots(members).sort(
    (a, b) =>
      a.day - b.day ||
      opensRound(a) - opensRound(b) ||
      step(a) - step(b) ||
      (a.publishedAt ?? 0) - (b.publishedAt ?? 0) ||
      a.id - b.id,
  );
}
