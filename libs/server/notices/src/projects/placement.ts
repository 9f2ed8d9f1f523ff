import type { NoticeStatus } from '@tw/contract';
import {
  closeOfLots,
  lotsOf,
  nextDeadlineOf,
  stateOfLots,
  type Doubt,
  type NoticeKind,
} from '@tw/vocabulary';
import type { Facts } from '../records/notice-record';
import { countOnce, type Counted } from './counting';
import { aftermathOf, type Aftermath } from './aftermath';
import { callsForBids, inOrder, type ProjectNotice } from './member';
import { oddAward, withoutAward } from './odd-awards';

/** A notice's place in its project. It changes only when the project's notices do. */
export type Placement = Aftermath & Counted & { awardDoubt?: Doubt };

/** A notice's facts, and where its project casts doubt on them, those that it states itself. */
export interface Settled {
  facts: Facts;
  statedFacts?: Facts;
  placement: Placement;
}

export function settledAs(stated: Facts, placement: Placement): Settled {
  if (!placement.awardDoubt) return { facts: stated, statedFacts: undefined, placement };
  const facts = withoutAward(stated, placement.awardDoubt);
  const terms = placement.terms === stated ? facts : placement.terms;
  return { facts, statedFacts: stated, placement: { ...placement, terms } };
}

/** Each notice of one project with its placement, in the order of events. */
export function settle<Notice extends ProjectNotice & Pick<Settled, 'statedFacts'>>(
  notices: Notice[],
): (Notice & Settled)[] {
  const stated = notices.map((one) => (one.statedFacts ? { ...one, facts: one.statedFacts } : one));
  const byId = new Map(stated.map((notice) => [notice.id, notice]));
  const followed = aftermathOf(inOrder(stated));
  const doubts = followed.map((entry, at) =>
    entry.notice.facts.awardFen === null ? undefined : oddAward(entry, followed.slice(0, at)),
  );
  const trusted = followed.map(({ notice, aftermath }, at) => {
    const doubt = doubts[at];
    return {
      aftermath,
      notice: doubt ? { ...notice, facts: withoutAward(notice.facts, doubt) } : notice,
    };
  });
  return countOnce(trusted).flatMap(({ notice: { id }, aftermath, counted }, at) => {
    const notice = byId.get(id);
    const placement = { ...aftermath, ...counted, awardDoubt: doubts[at] };
    return notice ? { ...notice, ...settledAs(notice.facts, placement) } : [];
  });
}

const takesBids = (kind: NoticeKind) => callsForBids(kind) || kind === 'amendment';

/** When the call stops being open: as its last lot closes, or sooner if a result or a new round came first. */
export function closingOf({ terms, outcome }: Aftermath) {
  const deadline = closeOfLots(lotsOf(terms));
  return outcome ? Math.min(deadline ?? Infinity, outcome.at ?? 0) : deadline;
}

export function statusAt(now: number, kind: NoticeKind, aftermath: Aftermath): NoticeStatus | null {
  if (!takesBids(kind)) return null;
  return aftermath.outcome?.status ?? stateOfLots(lotsOf(aftermath.terms), now);
}

export const nextDeadlineAt = (now: number, kind: NoticeKind, { terms, outcome }: Aftermath) =>
  takesBids(kind) && !outcome ? nextDeadlineOf(lotsOf(terms), now) : null;
