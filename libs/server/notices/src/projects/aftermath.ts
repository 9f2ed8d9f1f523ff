import type { NoticeStatus } from '@tw/contract';
import {
  closeOfLots,
  distinct,
  lotsOf,
  valueAt,
  type CallTerms,
  type NoticeKind,
  type TermChange,
} from '@tw/vocabulary';
import { amendCall, lotsOfTrade } from '../terms/amend-call';
import { isSameValue } from '../terms/call-terms';
import { changesIn } from '../terms/changes';
import { asAmendment } from '../terms/revisions';
import { coversLots, shareLots } from './lots';
import { callsForBids, type Member } from './member';

interface Outcome {
  status: Exclude<NoticeStatus, 'open' | 'suspended' | 'closed'>;
  at: number | null;
}

/** What the rest of its project makes of a notice. Nothing here depends on today's date. */
export interface Aftermath {
  /** As they hold after every amendment. The notice's own facts, where nothing has changed them. */
  terms: CallTerms;
  round: number;
  outcome: Outcome | null;
  amended: boolean;
  changes: TermChange[];
}

export interface Followed {
  notice: Member;
  aftermath: Aftermath;
}

const outcomes: Partial<Record<NoticeKind, Outcome['status']>> = {
  candidates: 'shortlisted',
  award: 'awarded',
  contract: 'awarded',
  failed: 'failed',
};

const isCall = ({ notice }: Followed) => callsForBids(notice.kind) || notice.kind === 'amendment';
const isSettled = ({ aftermath }: Followed) =>
  aftermath.outcome !== null && aftermath.outcome.status !== 'shortlisted';

const isSameWork = (a: Member, b: Member) =>
  a.stem === b.stem ||
  !a.facts.workType ||
  !b.facts.workType ||
  a.facts.workType === b.facts.workType ||
  lotsOfTrade(a, b).length > 0;

/** How alike two stems are, by the characters that they share at either end. */
function likeness(a: string, b: string) {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return head + tail;
}

/** The earlier notices on the same lots. One number can cover the works and their supervision, so the title decides among calls. */
export function concerned(notice: Member, earlier: Followed[]) {
  const sameLots = earlier.filter((other) => shareLots(other.notice.lots, notice.lots));
  const titled = (stems: string[]) => sameLots.filter((other) => stems.includes(other.notice.stem));
  const calls = sameLots.map((other) => other.notice).filter(({ kind }) => callsForBids(kind));
  const isFirstCall = callsForBids(notice.kind) && notice.round === null;
  if (isFirstCall || calls.some(({ stem }) => stem === notice.stem)) return titled([notice.stem]);
  if (calls.length === 0) return sameLots.filter((other) => isSameWork(other.notice, notice));

  const stems = distinct(calls.filter((call) => isSameWork(call, notice)).map(({ stem }) => stem));
  const best = Math.max(...stems.map((stem) => likeness(stem, notice.stem)));
  return titled([notice.stem, ...stems.filter((stem) => likeness(stem, notice.stem) === best)]);
}

/** A call that follows a failure, or the close of the same call, opens a new round whatever its title says. */
function roundOf(notice: Member, before: Followed[]) {
  const latest = Math.max(1, ...before.map(({ aftermath }) => aftermath.round));
  if (!callsForBids(notice.kind)) return notice.round ?? latest;
  const isOver = ({ notice: other, aftermath }: Followed) => {
    if (aftermath.round < latest || other.day >= notice.day) return false;
    const closedAt =
      other.kind === notice.kind && coversLots(notice.lots, other.lots)
        ? closeOfLots(lotsOf(aftermath.terms))
        : null;
    return other.kind === 'failed' || (closedAt !== null && closedAt < (notice.publishedAt ?? 0));
  };
  return Math.max(notice.round ?? 1, before.some(isOver) ? latest + 1 : latest);
}

/** Applies a later notice to each of these, and tells what it did to them. */
function amend(calls: Followed[], notice: Member) {
  return calls.map(({ notice: call, aftermath }) => {
    const amended = amendCall(aftermath.terms, call, notice);
    const isChanged = changesIn(amended).length > 0;
    if (isChanged) aftermath.terms = amended.after;
    if (isChanged || notice.kind === 'amendment') aftermath.amended = true;
    return { ...amended, kind: call.kind };
  });
}

function close(calls: Followed[], notice: Member, status: Outcome['status']) {
  const ended = status === 'failed' || status === 'retendered';
  for (const call of calls) {
    // One lot's failure leaves the others in the running.
    if (ended && !coversLots(notice.lots, call.notice.lots)) continue;
    const was = call.aftermath.outcome;
    if (!isSettled(call) || (was?.status === 'failed' && status !== 'shortlisted'))
      call.aftermath.outcome = { status, at: was?.at ?? notice.publishedAt };
  }
}

function follow(notice: Member, earlier: Followed[]): Aftermath {
  const before = concerned(notice, earlier);
  const round = roundOf(notice, before);
  const calls = before.filter(isCall);
  const current = calls.filter(({ aftermath }) => aftermath.round === round);
  const running = current.filter(({ aftermath }) => aftermath.outcome === null);
  const revised = notice.facts.revisions?.flatMap(({ changes }) => changes) ?? [];
  const own: Aftermath = {
    round,
    terms: notice.facts,
    outcome: null,
    amended: false,
    changes: revised,
  };

  close(
    calls.filter(({ aftermath }) => aftermath.round < round),
    notice,
    'retendered',
  );
  const status = outcomes[notice.kind];
  if (status) close(current, notice, status);
  if (callsForBids(notice.kind))
    amend(
      running.filter(
        ({ notice: call }) =>
          call.day < notice.day &&
          call.kind !== 'prequalification' &&
          call.lots.join() === notice.lots.join(),
      ),
      notice,
    );
  if (notice.kind !== 'amendment') return own;

  if (running.length === 0) {
    const result = before.findLast(
      (other) => other.aftermath.round === round && outcomes[other.notice.kind],
    );
    const status = result && outcomes[result.notice.kind];
    return { ...own, outcome: status ? { status, at: result.notice.publishedAt } : null };
  }
  const amended = amend(running, notice).filter(({ concerned }) => concerned);
  // An earlier amendment stands in for a call that we never saw.
  const base = amended.findLast(({ kind }) => callsForBids(kind)) ?? amended.at(-1);
  if (!base?.concerned) return own;
  const changes = changesIn(...amended.filter(({ kind }) => kind === base.kind));
  return { ...own, terms: base.concerned, changes };
}

/** A page that comes again after its amendments has the last word, unless it only catches up with one of them. */
function reviseAgain(call: Followed, later: Followed[]) {
  const revision = call.notice.facts.revisions?.at(-1);
  if (!revision || !call.aftermath.amended) return;
  const amendments = later.filter(
    ({ notice, aftermath }) =>
      notice.kind === 'amendment' &&
      aftermath.round === call.aftermath.round &&
      concerned(notice, [call]).length > 0,
  );
  if (amendments.some(({ notice }) => (notice.leadRecordId ?? 0) > revision.recordId)) return;
  const told = amendments.flatMap(({ notice }) => [notice.facts, ...notice.facts.lots]);
  const changes = revision.changes.filter(
    ({ field, to }) => !told.some((one) => isSameValue(valueAt(one, field), to)),
  );
  const facts = asAmendment({ changes });
  amend([call, ...amendments], { ...call.notice, kind: 'tender', facts });
}

/** Plays a project's notices in order: amendments move its calls, results close them, re-tenders begin a round. */
export function aftermathOf(members: Member[]): Followed[] {
  const followed: Followed[] = [];
  for (const notice of members) followed.push({ notice, aftermath: follow(notice, followed) });
  followed.forEach(
    (call, at) => call.notice.facts.revisions && reviseAgain(call, followed.slice(at + 1)),
  );
  return followed;
}
