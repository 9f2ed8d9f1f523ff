import type { BidRegime, BidStage, JournalEntry } from '@tw/contract-bid-desk';
import type { Migration } from '@tw/server-platform';
import type { Generated, Kysely } from 'kysely';
import { cardsByLot } from './cards-by-lot.migration';

export interface Tables {
  bidCards: {
    id: Generated<number>;
    accountId: number;
    ownerId: number;
    /** The call from which the card follows its project. */
    noticeId: number;
    /** Null for all the lots of the call. */
    lot: string | null;
    stage: BidStage;
    /** Where a result closed the card, the stage to return to if that result is withdrawn. */
    stageBefore: BidStage | null;
    regime: BidRegime | null;
    /** By name, as in the company's standing. */
    manager: string | null;
    course: string;
    entered: string;
    deposits: string;
    remindAt: number | null;
    /** Counts changes, for calendars. */
    revision: Generated<number>;
  };
  bidCardNotices: { noticeId: number; cardId: number };
  bidChecklist: {
    id: Generated<number>;
    cardId: number;
    text: string;
    quote: string | null;
    done: Generated<number>;
  };
  bidJournal: {
    id: Generated<number>;
    cardId: number;
    at: number;
    kind: JournalEntry['kind'];
    text: string;
    authorId: number | null;
    assigneeId: number | null;
    noticeId: number | null;
  };
  bidCalendars: { userId: number; token: string };
}

export type Db = Kysely<Tables>;

const indexes = [
  ['bidCardsOfAccount', 'bidCards', 'accountId'],
  ['bidCardsToRemindOf', 'bidCards', 'remindAt'],
  ['bidCardNoticesOfCard', 'bidCardNotices', 'cardId'],
  ['bidChecklistOfCard', 'bidChecklist', 'cardId'],
  ['bidJournalOfCard', 'bidJournal', 'cardId'],
] as const;

export const bidDeskMigrations: Migration[] = [
  {
    name: 'bid-desk/001-cards',
    async up({ schema, tableWithId }) {
      await tableWithId('bidCards')
        .addColumn('accountId', 'bigint', (c) => c.notNull())
        .addColumn('ownerId', 'bigint', (c) => c.notNull())
        .addColumn('noticeId', 'bigint', (c) => c.notNull())
        .addColumn('lot', 'text')
        .addColumn('stage', 'text', (c) => c.notNull())
        .addColumn('stageBefore', 'text')
        .addColumn('regime', 'text')
        .addColumn('course', 'text', (c) => c.notNull())
        .addColumn('deposits', 'text', (c) => c.notNull())
        .addColumn('remindAt', 'bigint')
        .addColumn('revision', 'integer', (c) => c.notNull().defaultTo(0))
        .execute();

      await schema
        .createTable('bidCardNotices')
        .addColumn('noticeId', 'bigint', (c) => c.notNull())
        .addColumn('cardId', 'bigint', (c) => c.notNull())
        .addPrimaryKeyConstraint('bidCardNoticesKey', ['noticeId', 'cardId'])
        .execute();

      await tableWithId('bidChecklist')
        .addColumn('cardId', 'bigint', (c) => c.notNull())
        .addColumn('text', 'text', (c) => c.notNull())
        .addColumn('quote', 'text')
        .addColumn('done', 'integer', (c) => c.notNull().defaultTo(0))
        .execute();

      await tableWithId('bidJournal')
        .addColumn('cardId', 'bigint', (c) => c.notNull())
        .addColumn('at', 'bigint', (c) => c.notNull())
        .addColumn('kind', 'text', (c) => c.notNull())
        .addColumn('text', 'text', (c) => c.notNull())
        .addColumn('authorId', 'bigint')
        .addColumn('assigneeId', 'bigint')
        .addColumn('noticeId', 'bigint')
        .execute();

      await schema
        .createTable('bidCalendars')
        .addColumn('userId', 'bigint', (c) => c.primaryKey())
        .addColumn('token', 'text', (c) => c.notNull().unique())
        .execute();

      for (const [name, table, column] of indexes)
        await schema.createIndex(name).on(table).column(column).execute();
    },
  },
  cardsByLot,
  {
    name: 'bid-desk/003-card-manager',
    up: ({ schema }) => schema.alterTable('bidCards').addColumn('manager', 'text').execute(),
  },
];
