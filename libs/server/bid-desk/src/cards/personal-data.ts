import { nameOfCard } from './card';
import type { Desk } from './desk';

export const cardDataOf = async ({ cards, checklist, journal }: Desk, userId: number) => ({
  cards: await Promise.all(
    (await cards.ownedBy(userId)).map(async (card) => ({
      id: card.id,
      title: nameOfCard(card),
      stage: card.stage,
      manager: card.manager,
      entered: card.entered,
      deposits: card.deposits,
      checklist: await checklist.of(card.id),
    })),
  ),
  notes: await journal.notesBy(userId),
});

/** Cards belong to the company: they go with the main account, and pass to it from a sub-account. */
export async function eraseCardData({ cards, journal, forEach, save }: Desk, userId: number) {
  await forEach(await cards.keysOf(userId), ({ id }) => cards.remove(id));
  await forEach(await cards.ownedBy(userId), (card) => save({ ...card, ownerId: card.accountId }));
  await journal.removeNotesBy(userId);
}
