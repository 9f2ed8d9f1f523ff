import type { Migration } from '@tw/server-platform';
import type { Generated } from 'kysely';
import type { ChannelName, DeliveryStatus } from './outbox/message';

declare module '@tw/server-platform' {
  interface Tables {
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
      status: DeliveryStatus;
      attempts: Generated<number>;
      createdAt: number;
      sentAt: number | null;
      error: string | null;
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
}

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
];
