import { normalise } from '@tw/matching';
import type { Db } from '@tw/server-platform';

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
  };
}

export type SynonymsRepository = ReturnType<typeof createSynonymsRepository>;
