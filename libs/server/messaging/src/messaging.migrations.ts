import type { Migration } from '@tw/server-platform';
import { sql, type Generated, type RawBuilder, type Kysely } from 'kysely';
import type { ChannelName, DeliveryStatus } from './outbox/message';

export interface Tables {
  outboxMessages: {
    id: Generated<number>;
    key: string;
    userId: number | null;
    topic: string;
    channel: ChannelName;
    /** Masked, for the delivery log. */
    recipient: string;
    /** JSON, kept only while the message waits: it can hold a robot's secret address. */
    content: string | null;
    /** The key of the lane whose pace it keeps. */
    lane: string | null;
    /** A hash of the address, while a mail waits for that to be confirmed. */
    heldFor: string | null;
    /** The last attempt, and how long its receiver then asked to be left alone. */
    triedAt: number | null;
    restMs: number | null;
    status: DeliveryStatus;
    attempts: Generated<number>;
    createdAt: number;
    sentAt: number | null;
    error: string | null;
  };
  mailAddresses: {
    userId: number;
    /** In lower case. */
    address: string;
    token: string | null;
    /** 0 for an address that was in use before any was confirmed. */
    confirmedAt: number | null;
  };
  inboxMessages: {
    id: Generated<number>;
    userId: number;
    title: string;
    body: string;
    link: string | null;
    thread: string | null;
    createdAt: number;
    readAt: number | null;
  };
}

export type Db = Kysely<Tables>;

export const messagingMigrations: Migration[] = [
  {
    name: 'messaging/001-outbox-inbox',
    async up({ schema, tableWithId }) {
      await tableWithId('outboxMessages')
        .addColumn('key', 'text', (c) => c.notNull().unique())
        .addColumn('userId', 'bigint')
        .addColumn('topic', 'text', (c) => c.notNull())
        .addColumn('channel', 'text', (c) => c.notNull())
        .addColumn('recipient', 'text', (c) => c.notNull())
        .addColumn('content', 'text')
        .addColumn('status', 'text', (c) => c.notNull())
        .addColumn('attempts', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .addColumn('sentAt', 'bigint')
        .addColumn('error', 'text')
        .execute();
      await schema
        .createIndex('outboxMessagesOfUser')
        .on('outboxMessages')
        .columns(['userId', 'id'])
        .execute();

      await tableWithId('inboxMessages')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('title', 'text', (c) => c.notNull())
        .addColumn('body', 'text', (c) => c.notNull())
        .addColumn('link', 'text')
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .addColumn('readAt', 'bigint')
        .execute();
      await schema
        .createIndex('inboxMessagesOfUser')
        .on('inboxMessages')
        .columns(['userId', 'id'])
        .execute();
    },
  },
  {
    name: 'messaging/002-inbox-threads',
    async up({ schema }) {
      await schema.alterTable('inboxMessages').addColumn('thread', 'text').execute();
      await schema
        .createIndex('inboxThreads')
        .on('inboxMessages')
        .columns(['userId', 'thread'])
        .execute();
    },
  },
  {
    name: 'messaging/003-pacing-and-confirmation',
    async up({ schema, db }) {
      const outbox = schema.alterTable('outboxMessages');
      for (const name of ['lane', 'heldFor']) await outbox.addColumn(name, 'text').execute();
      for (const name of ['triedAt', 'restMs']) await outbox.addColumn(name, 'bigint').execute();
      await schema
        .createIndex('outboxLanes')
        .on('outboxMessages')
        .columns(['lane', 'triedAt'])
        .execute();
      await schema
        .createIndex('outboxHeld')
        .on('outboxMessages')
        .column('heldFor')
        .where('heldFor', 'is not', null)
        .execute();

      await schema
        .createTable('mailAddresses')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('address', 'text', (c) => c.notNull())
        .addColumn('token', 'text', (c) => c.unique())
        .addColumn('confirmedAt', 'bigint')
        .addPrimaryKeyConstraint('mailAddressesOfUser', ['userId', 'address'])
        .execute();

      // A waiting mail named its sender by `fromName`.
      const typed = db as Db;
      const waiting = await typed
        .selectFrom('outboxMessages')
        .select(['id', 'content'])
        .where('channel', '=', 'mail')
        .where('content', 'is not', null)
        .execute();
      for (const { id, content } of waiting) {
        const { fromName = '', ...mail } = JSON.parse(content ?? '') as { fromName?: string };
        await typed
          .updateTable('outboxMessages')
          .set({ content: JSON.stringify({ ...mail, from: { name: fromName, origin: '' } }) })
          .where('id', '=', id)
          .execute();
      }
    },
  },
];

/** A step for a lib whose table held addresses before they were confirmed: those go on getting mail. */
export const keepMailing = (name: string, addresses: RawBuilder<unknown>): Migration => ({
  name,
  up: ({ db }) =>
    sql`insert into mail_addresses (user_id, address, confirmed_at)
        select distinct user_id, lower(email), 0 from (${addresses}) as stored where email is not null
        on conflict do nothing`.execute(db),
});
