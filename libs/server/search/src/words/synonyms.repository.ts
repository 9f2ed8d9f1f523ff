import { normalise } from '@tw/matching';
import { holds } from '@tw/server-platform';
import type { Db } from '../search.migrations';

export function createSynonymsRepository(db: Db) {
  return {
    async of(word: string): Promise<string[]> {
      const rows = await db
        .selectFrom('synonyms as asked')
        .innerJoin('synonyms as other', 'other.groupNo', 'asked.groupNo')
        .where('asked.normalised', '=', normalise(word))
        .whereRef('other.normalised', '!=', 'asked.normalised')
        .select('other.word')
        .orderBy('other.id')
        .execute();
      return [...new Set(rows.map((row) => row.word))];
    },

    /** Newest first. */
    async groupsHolding(part: string) {
      const found = db
        .selectFrom('synonyms')
        .select('groupNo')
        .where(({ ref }) => holds(ref('normalised'), normalise(part)));
      const rows = await db
        .selectFrom('synonyms')
        .select(['groupNo', 'word'])
        .where('groupNo', 'in', found)
        .orderBy('groupNo', 'desc')
        .orderBy('id')
        .execute();
      const groups = new Map<number, string[]>();
      for (const { groupNo, word } of rows)
        groups.set(groupNo, [...(groups.get(groupNo) ?? []), word]);
      return [...groups].map(([id, words]) => ({ id, words }));
    },

    async wordsOf(groupNo: number) {
      const rows = await db
        .selectFrom('synonyms')
        .select('word')
        .where('groupNo', '=', groupNo)
        .orderBy('id')
        .execute();
      return rows.map(({ word }) => word);
    },

    async nextGroupNo() {
      const last = await db
        .selectFrom('synonyms')
        .select('groupNo')
        .orderBy('groupNo', 'desc')
        .limit(1)
        .executeTakeFirst();
      return (last?.groupNo ?? 0) + 1;
    },

    addGroup: (groupNo: number, words: string[]) =>
      db
        .insertInto('synonyms')
        .values(words.map((word) => ({ groupNo, word, normalised: normalise(word) })))
        .execute(),

    async removeGroup(groupNo: number) {
      const { numDeletedRows } = await db
        .deleteFrom('synonyms')
        .where('groupNo', '=', groupNo)
        .executeTakeFirst();
      return numDeletedRows > 0;
    },
  };
}

export type SynonymsRepository = ReturnType<typeof createSynonymsRepository>;
