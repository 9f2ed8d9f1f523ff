import { Refusal, type Viewer } from '@tw/server-platform';
import type { Tables } from '../bid-desk.migrations';
import { nextReminder } from '../dates/reminder-times';
import { scheduleOf } from '../dates/schedule';
import { createHolidays } from '../holidays/holidays';
import type { LowerLibs } from '../lower-libs';
import type { Card } from './card';
import { createCardsRepository } from './cards.repository';
import { createChecklistRepository } from './checklist.repository';
import { createJournalRepository } from './journal.repository';
import { createTeam } from './team';

/** What everything that reads or changes a card works with. */
export function createDesk(lower: LowerLibs) {
  const { clock, exclusively } = lower.platform;
  const db = lower.platform.tables<Tables>();
  const cards = createCardsRepository(db);
  const journal = createJournalRepository(db, clock);
  const holidays = createHolidays(lower.platform);

  /** A company's cards change one at a time, whether a member or a notice changes them. */
  const inTurn = <Result>(accountId: number, work: () => Promise<Result>) =>
    exclusively(`bid-desk.${accountId}`, work);

  async function own({ accountId }: Viewer, id: number) {
    const card = await cards.find(id);
    if (card?.accountId !== accountId) throw new Refusal('notFound', '该项目不在投标看板中');
    return card;
  }

  return {
    ...lower,
    cards,
    journal,
    holidays,
    checklist: createChecklistRepository(db),
    team: createTeam(lower),
    inTurn,
    own,

    /** A member's change to one of the company's cards. */
    edit: (viewer: Viewer, id: number, work: (card: Card) => Promise<unknown>) =>
      inTurn(viewer.accountId, async () => work(await own(viewer, id))),

    /** A job's work on cards, each as it stands when its turn comes. */
    async forEach(keys: Pick<Card, 'id' | 'accountId'>[], work: (card: Card) => Promise<unknown>) {
      for (const { id, accountId } of keys)
        await inTurn(accountId, async () => {
          const card = await cards.find(id);
          if (card) await work(card);
        });
    },

    /** Stores a card with its next reminder. One that is due and not yet sent stays due. */
    async save(card: Card) {
      const now = clock.now();
      const days = await holidays.workingDays();
      const isDue = card.remindAt !== null && card.remindAt <= now;
      const remindAt = isDue ? card.remindAt : nextReminder(scheduleOf(card, days), days, now);
      await cards.update({ ...card, remindAt });
    },

    record: ({ userId }: Viewer, card: Card, text: string, assigneeId?: number) =>
      journal.add({ cardId: card.id, kind: 'action', authorId: userId, text, assigneeId }),
  };
}

export type Desk = ReturnType<typeof createDesk>;
