import type { Clock } from '@tw/server-platform';
import type { Insertable } from 'kysely';
import type { Db, Tables } from '../bid-desk.migrations';

const mostKeptOfAKind = 200;

export function createJournalRepository(db: Db, clock: Clock) {
  const entries = db.selectFrom('bidJournal').orderBy('id', 'desc');
  const notesBy = (userId: number) =>
    db.deleteFrom('bidJournal').where('kind', '=', 'note').where('authorId', '=', userId);

  return {
    of: (cardId: number) => entries.selectAll().where('cardId', '=', cardId).execute(),

    notesBy: (userId: number) =>
      entries
        .select(['cardId', 'at', 'text'])
        .where('kind', '=', 'note')
        .where('authorId', '=', userId)
        .execute(),

    /** Old actions and news make way for new ones. Notes never do. */
    async add(entry: Omit<Insertable<Tables['bidJournal']>, 'at'>) {
      const { cardId, kind } = entry;
      await db
        .insertInto('bidJournal')
        .values({ ...entry, at: clock.now() })
        .execute();
      if (kind === 'note') return;
      const alike = entries.select('id').where('cardId', '=', cardId).where('kind', '=', kind);
      await db
        .deleteFrom('bidJournal')
        .where('id', 'in', alike.offset(mostKeptOfAKind).limit(mostKeptOfAKind))
        .execute();
    },

    /** False unless the user wrote that note. */
    async removeNote(cardId: number, id: number, userId: number) {
      const removal = notesBy(userId).where('cardId', '=', cardId).where('id', '=', id);
      return (await removal.executeTakeFirst()).numDeletedRows > 0;
    },

    removeNotesBy: (userId: number) => notesBy(userId).execute(),
  };
}
