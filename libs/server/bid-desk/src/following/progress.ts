import type { BidStage } from '@tw/contract';
import { isOpen, type Card } from '../cards/card';
import { resultsOf, type Course } from '../cards/course';

export type IsOwn = (firm: string) => boolean;

/** `unread` is an award whose winner could not be read. */
type Verdict = 'won' | 'lost' | 'failed' | 'unread' | null;

const closingStages: Record<NonNullable<Verdict>, BidStage> = {
  won: 'won',
  lost: 'lost',
  failed: 'dropped',
  unread: 'lost',
};

/** Each lot of several has its own result. For one lot, a later result replaces an earlier one. */
export function verdictOf(course: Course, isOwn: IsOwn): Verdict {
  if (!course.decided) return null;
  const all = resultsOf(course, course.round);
  const telling = all.filter(({ kind, firms }) => kind === 'failed' || firms.length > 0);
  const standing = course.severalLots || telling.length === 0 ? all : telling.slice(-1);
  const awards = standing.filter(({ kind }) => kind !== 'failed');
  if (awards.length === 0) return 'failed';
  if (awards.some(({ firms }) => firms.some(isOwn))) return 'won';
  return awards.some(({ firms }) => firms.length > 0) ? 'lost' : 'unread';
}

/** A new round, or the tender that follows a prequalification: there is a bid to make again. */
export const callsAgain = (was: Course, now: Course) =>
  now.round > was.round || (was.call.kind === 'prequalification' && now.call.kind === 'tender');

/** The card once its notices say `course`. A result never overrules a member who closed the card. */
export function progressed(card: Card, course: Course, isOwn: IsOwn): Card {
  const again = callsAgain(card.course, course);
  const verdict = verdictOf(course, isOwn);
  if (!again && verdict === verdictOf(card.course, isOwn)) return { ...card, course };

  const restarts = again && (!isOpen(card) || card.stage === 'submitted');
  const stage = restarts ? 'deciding' : (card.stageBefore ?? card.stage);
  // A bid that is in may have won, so only its bidder can close it on an unread award.
  const stays = !isOpen({ stage }) || (verdict === 'unread' && stage === 'submitted');
  if (verdict === null || stays) return { ...card, course, stage, stageBefore: null };
  return { ...card, course, stage: closingStages[verdict], stageBefore: stage };
}
