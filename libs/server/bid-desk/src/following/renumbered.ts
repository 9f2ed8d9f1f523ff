import type { Card } from '../cards/card';
import type { Proceedings } from '../cards/proceedings';

/** The card as it was, under the ids that its notices have now: a merge is no news to a bidder. */
export function renumbered(card: Card, now: Proceedings, successors: Map<number, number>): Card {
  const { call, steps } = card.proceedings;
  const idNow = new Map(successors);
  // Where a merge has been reversed, the card is back at its own notice.
  if (steps[0] && now.steps[0]?.id === card.noticeId) idNow.set(steps[0].id, card.noticeId);
  const renumber = <Step extends { id: number }>(step: Step) => ({
    ...step,
    id: idNow.get(step.id) ?? step.id,
  });
  return {
    ...card,
    proceedings: { ...card.proceedings, call: renumber(call), steps: steps.map(renumber) },
  };
}
