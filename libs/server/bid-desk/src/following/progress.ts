import type { BidStage } from '@tw/contract-bid-desk';
import { isOpen, type Card } from '../cards/card';
import { resultsOf, type Proceedings } from '../cards/proceedings';
import type { IsOwn } from '@tw/server-notices';

/** Awards that may be the company's: a winner is `unread`, or the company is `unnamed`. */
const doubts = ['unread', 'unnamed'] as const;
export type Doubt = (typeof doubts)[number];
type Verdict = 'won' | 'lost' | 'failed' | Doubt | null;

export const isDoubt = (verdict: Verdict): verdict is Doubt =>
  doubts.some((doubt) => doubt === verdict);

const closingStages: Record<NonNullable<Verdict>, BidStage> = {
  won: 'won',
  lost: 'lost',
  failed: 'dropped',
  unread: 'lost',
  unnamed: 'lost',
};

/** Each lot of several has its own result. For one lot, a later result replaces an earlier one. */
export function verdictOf(proceedings: Proceedings, isOwn: IsOwn): Verdict {
  if (!proceedings.decided) return null;
  const all = resultsOf(proceedings, proceedings.round);
  const telling = all.filter(({ kind, firms }) => kind === 'failed' || firms.length > 0);
  const inForce = proceedings.severalLots || telling.length === 0 ? all : telling.slice(-1);
  const awards = inForce.filter(({ kind }) => kind !== 'failed');
  if (awards.length === 0) return 'failed';
  const read = awards.filter(({ firms }) => firms.length > 0);
  if (read.length === 0) return 'unread';
  if (!isOwn) return 'unnamed';
  if (read.some(({ firms }) => firms.some(isOwn))) return 'won';
  // A contract often repeats an award without its firm, but an award is some lot's only word.
  return awards.some(({ kind, firms }) => kind === 'award' && firms.length === 0)
    ? 'unread'
    : 'lost';
}

/** Members do not always move a card on the day that they hand its bid in. */
const mayHaveBid = ({ deposits, proceedings }: Card, stage: BidStage) =>
  stage === 'preparing' ||
  stage === 'submitted' ||
  deposits.some(({ round }) => round === proceedings.round);

/** A new round, or the tender that follows a prequalification: there is a bid to make again. */
export const callsAgain = (was: Proceedings, now: Proceedings) =>
  now.round > was.round || (was.call.kind === 'prequalification' && now.call.kind === 'tender');

/**
 * The card once its notices say `proceedings`, where `wasOwn` knew the company until now. A result never
 * overrules a member who closed the card.
 */
export function progressed(
  card: Card,
  proceedings: Proceedings,
  isOwn: IsOwn,
  wasOwn = isOwn,
): Card {
  const again = callsAgain(card.proceedings, proceedings);
  const verdict = verdictOf(proceedings, isOwn);
  if (!again && verdict === verdictOf(card.proceedings, wasOwn)) return { ...card, proceedings };

  const restarts = again && (!isOpen(card) || card.stage === 'submitted');
  const stage = restarts ? 'deciding' : (card.stageBefore ?? card.stage);
  // A bid that is in may have won, so only its bidder can close it on a doubtful award.
  const stays =
    !isOpen({ stage }) || (isDoubt(verdict) && mayHaveBid({ ...card, proceedings }, stage));
  if (verdict === null || stays) return { ...card, proceedings, stage, stageBefore: null };
  return { ...card, proceedings, stage: closingStages[verdict], stageBefore: stage };
}
