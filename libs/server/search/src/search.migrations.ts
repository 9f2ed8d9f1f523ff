import { randomUUID } from 'node:crypto';
import { normalise } from '@tw/matching';
import type { Migration } from '@tw/server-platform';
import type { Collection } from '@tw/vocabulary';
import type { Generated, Kysely } from 'kysely';
import { seedFalseFriends } from './words/seed-false-friends';
import { seedSynonyms } from './words/seed-synonyms';

export interface Tables {
  /** One row. Version 0 says that nothing has been indexed, so that an empty index is whole. */
  indexSeal: { id: string; version: number };
  synonyms: { id: Generated<number>; groupNo: number; word: string; normalised: string };
  /** `phrases` is a JSON list. */
  falseFriends: { id: Generated<number>; word: string; normalised: string; phrases: string };
  recentSearches: {
    id: Generated<number>;
    userId: number;
    collection: Collection;
    wordsDigest: string;
    query: string;
    searchedAt: number;
  };
}

export type Db = Kysely<Tables>;

export const searchMigrations: Migration[] = [
  {
    name: 'search/1-synonyms',
    async up({ schema, db, tableWithId }) {
      await tableWithId('synonyms')
        .addColumn('groupNo', 'integer', (column) => column.notNull())
        .addColumn('word', 'text', (column) => column.notNull())
        .addColumn('normalised', 'text', (column) => column.notNull())
        .addUniqueConstraint('synonymsInGroup', ['groupNo', 'normalised'])
        .execute();
      await schema.createIndex('synonymsByWord').on('synonyms').column('normalised').execute();
      const rows = seedSynonyms.flatMap((words, groupNo) =>
        words.map((word) => ({ groupNo, word, normalised: normalise(word) })),
      );
      await (db as Db).insertInto('synonyms').values(rows).execute();
    },
  },
  {
    name: 'search/2-recent-searches',
    up: ({ tableWithId }) =>
      tableWithId('recentSearches')
        .addColumn('userId', 'bigint', (column) => column.notNull())
        .addColumn('collection', 'text', (column) => column.notNull())
        .addColumn('wordsDigest', 'text', (column) => column.notNull())
        .addColumn('query', 'text', (column) => column.notNull())
        .addColumn('searchedAt', 'bigint', (column) => column.notNull())
        .addUniqueConstraint('recentSearchesOnce', ['userId', 'collection', 'wordsDigest'])
        .execute(),
  },
  {
    name: 'search/3-index-seal',
    async up({ schema, db }) {
      await schema
        .createTable('indexSeal')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('version', 'bigint', (column) => column.notNull())
        .execute();
      const stored = await (db as Kysely<{ notices: { id: number } }>)
        .selectFrom('notices')
        .select('id')
        .limit(1)
        .execute();
      await (db as Db)
        .insertInto('indexSeal')
        .values({ id: randomUUID(), version: stored.length })
        .execute();
    },
  },
  {
    name: 'search/4-false-friends',
    async up({ db, tableWithId }) {
      await tableWithId('falseFriends')
        .addColumn('word', 'text', (column) => column.notNull())
        .addColumn('normalised', 'text', (column) => column.notNull().unique())
        .addColumn('phrases', 'text', (column) => column.notNull())
        .execute();
      // The editor lists the newest first.
      const rows = Object.entries(seedFalseFriends)
        .reverse()
        .map(([word, phrases]) => ({
          word,
          normalised: normalise(word),
          phrases: JSON.stringify(phrases.split(' ')),
        }));
      await (db as Db).insertInto('falseFriends').values(rows).execute();
    },
  },
];
