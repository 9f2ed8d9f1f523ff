import type { ManagedBid } from '@tw/contract-bid-desk';
import { isOpen, nameOfCard, type Card } from './card';

/** The bids still in play for which a manager is named. Winning one bars that manager from the rest. */
export const managedBidsAmong = (cards: Card[]): ManagedBid[] =>
  cards.flatMap((card) =>
    card.manager !== null && isOpen(card)
      ? { id: card.id, title: nameOfCard(card), manager: card.manager }
      : [],
  );
