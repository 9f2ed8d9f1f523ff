import type { PushChannel } from '@tw/contract';
import { keepMailing } from '@tw/server-messaging';
import type { Migration } from '@tw/server-platform';
import { sql, type Generated, type Kysely } from 'kysely';
import type { WithheldReason } from './push/withholding';
import { writeRegionsInFull } from './subscriptions/short-regions';

export interface Tables {
  subscriptions: {
    id: Generated<number>;
    userId: number;
    name: string;
    query: string;
    push: string;
    enabled: number;
    /** Its matches are in the whole team's 待筛. */
    shared: Generated<number>;
    /** Notices up to this id were there before the subscription was, and are never pushed for it. */
    firstSinceNoticeId: number;
    /** The same for its present query, but for those that still waited to be matched at the edit. */
    sinceNoticeId: number;
    /** 0 until the subscription is first marked read. */
    readUpToId: number;
    /** From `subscriptionRevision`, when the query was last written. */
    revision: number;
    createdAt: number;
  };
  /** One row, which tells every process that its matcher is behind. */
  subscriptionRevision: { value: number };
  followPlans: { userId: number; push: string };
  pushRecipients: {
    id: Generated<number>;
    userId: number;
    channel: PushChannel;
    name: string;
    address: string;
    secret: string | null;
    unsubscribeToken: string;
    unsubscribedAt: number | null;
  };
  /** A notice on its way to one place, for one reason. It waits until it has a message or is withheld. */
  pushes: {
    id: Generated<number>;
    userId: number;
    noticeId: number;
    /** From `noticeKeyOf` and `entryKeyOf`. */
    noticeKey: string;
    entryKey: string;
    /** 0 is the inbox, and -1 marks a match that had nowhere to go. */
    recipientId: number;
    /** 0 is a followed project. */
    subscriptionId: number;
    dueAt: number;
    messageId: number | null;
    withheld: WithheldReason | null;
  };
  /** Alerts that are being gathered for a recipient. `entry` is JSON. */
  waitingAlerts: { id: Generated<number>; userId: number; recipientId: number; entry: string };
  pushMessages: {
    id: Generated<number>;
    userId: number;
    recipientId: number;
    /** The recipient's name at the time. */
    sentTo: string;
    title: string;
    notices: number;
    createdAt: number;
  };
}

export type Db = Kysely<Tables>;

export const subscriptionsMigrations: Migration[] = [
  {
    name: 'subscriptions/001-subscriptions',
    async up({ schema, db, tableWithId }) {
      await tableWithId('subscriptions')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('name', 'text', (c) => c.notNull())
        .addColumn('query', 'text', (c) => c.notNull())
        .addColumn('push', 'text', (c) => c.notNull())
        .addColumn('enabled', 'integer', (c) => c.notNull())
        .addColumn('sinceNoticeId', 'bigint', (c) => c.notNull())
        .addColumn('readUpToId', 'bigint', (c) => c.notNull())
        .addColumn('revision', 'bigint', (c) => c.notNull())
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .execute();
      await schema
        .createIndex('subscriptionsOfUser')
        .on('subscriptions')
        .column('userId')
        .execute();
      await schema
        .createIndex('subscriptionsByRevision')
        .on('subscriptions')
        .column('revision')
        .execute();
      await schema
        .createTable('subscriptionRevision')
        .addColumn('value', 'bigint', (c) => c.notNull())
        .execute();
      await db
        .withTables<{ subscriptionRevision: { value: number } }>()
        .insertInto('subscriptionRevision')
        .values({ value: 0 })
        .execute();
    },
  },
  {
    name: 'subscriptions/002-push',
    async up({ schema, tableWithId }) {
      await schema
        .createTable('followPlans')
        .addColumn('userId', 'bigint', (c) => c.primaryKey())
        .addColumn('push', 'text', (c) => c.notNull())
        .execute();
      await tableWithId('pushRecipients')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('channel', 'text', (c) => c.notNull())
        .addColumn('name', 'text', (c) => c.notNull())
        .addColumn('address', 'text', (c) => c.notNull())
        .addColumn('secret', 'text')
        .addColumn('unsubscribeToken', 'text', (c) => c.notNull().unique())
        .addColumn('unsubscribedAt', 'bigint')
        .addUniqueConstraint('pushRecipientsOnce', ['userId', 'address'])
        .execute();
      await tableWithId('pushes')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('noticeId', 'bigint', (c) => c.notNull())
        .addColumn('recipientId', 'bigint', (c) => c.notNull())
        .addColumn('subscriptionId', 'bigint', (c) => c.notNull())
        .addColumn('dueAt', 'bigint', (c) => c.notNull())
        .addColumn('messageId', 'bigint')
        .addColumn('withheld', 'text')
        .addUniqueConstraint('pushesOnce', ['userId', 'noticeId', 'recipientId', 'subscriptionId'])
        .execute();
      await schema
        .createIndex('pushesWaiting')
        .on('pushes')
        .columns(['userId', 'recipientId', 'messageId', 'withheld', 'dueAt'])
        .execute();
      await tableWithId('pushMessages')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('recipientId', 'bigint', (c) => c.notNull())
        .addColumn('sentTo', 'text', (c) => c.notNull())
        .addColumn('title', 'text', (c) => c.notNull())
        .addColumn('notices', 'integer', (c) => c.notNull())
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .execute();
      await schema
        .createIndex('pushMessagesOfUser')
        .on('pushMessages')
        .columns(['userId', 'id'])
        .execute();
    },
  },
  {
    name: 'subscriptions/003-push-keys',
    async up({ schema }) {
      await schema
        .alterTable('subscriptions')
        .addColumn('firstSinceNoticeId', 'bigint', (c) => c.notNull().defaultTo(0))
        .execute();
      for (const key of ['noticeKey', 'entryKey']) {
        await schema
          .alterTable('pushes')
          .addColumn(key, 'text', (c) => c.notNull().defaultTo(''))
          .execute();
        await schema.createIndex(`${key}OfPushes`).on('pushes').columns(['userId', key]).execute();
      }
    },
  },
  keepMailing(
    'subscriptions/004-known-addresses',
    sql`select user_id, address as email from push_recipients where channel = 'mail'`,
  ),
  {
    name: 'subscriptions/005-waiting-alerts',
    async up({ schema, tableWithId }) {
      await tableWithId('waitingAlerts')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('recipientId', 'bigint', (c) => c.notNull())
        .addColumn('entry', 'text', (c) => c.notNull())
        .execute();
      await schema
        .createIndex('waitingAlertsOfUser')
        .on('waitingAlerts')
        .column('userId')
        .execute();
    },
  },
  { name: 'subscriptions/006-full-regions', up: writeRegionsInFull },
  {
    name: 'subscriptions/007-shared',
    async up({ schema, db }) {
      await schema
        .alterTable('subscriptions')
        .addColumn('shared', 'integer', (c) => c.notNull().defaultTo(1))
        .execute();
      // Their owners made them when no colleague could see them.
      await sql`update subscriptions set shared = 0`.execute(db);
    },
  },
];
