import { normalise } from '@tw/matching';
import type { FalseFriends } from '@tw/vocabulary';
import type { Db } from '../search.migrations';

export function createFalseFriendsRepository(db: Db) {
  return {
    /** Newest first. */
    async all() {
      const rows = await db
        .selectFrom('falseFriends')
        .select(['id', 'word', 'phrases'])
        .orderBy('id', 'desc')
        .execute();
      return rows.map((row) => ({ ...row, phrases: JSON.parse(row.phrases) as string[] }));
    },

    /** Gives nothing where the word is listed already. */
    add: ({ word, phrases }: FalseFriends) =>
      db
        .insertInto('falseFriends')
        .values({ word, normalised: normalise(word), phrases: JSON.stringify(phrases) })
        .onConflict((conflict) => conflict.column('normalised').doNothing())
        .returning('id')
        .executeTakeFirst(),

    async setPhrases(id: number, phrases: string[]) {
      await db
        .updateTable('falseFriends')
        .set({ phrases: JSON.stringify(phrases) })
        .where('id', '=', id)
        .execute();
    },

    async remove(id: number) {
      await db.deleteFrom('falseFriends').where('id', '=', id).execute();
    },
  };
}

export type FalseFriendsRepository = ReturnType<typeof createFalseFriendsRepository>;
