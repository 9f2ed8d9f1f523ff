import type { DropReason, TriageAction } from '@tw/contract-triage';
import type { Migration } from '@tw/server-platform';
import type { Generated, Kysely } from 'kysely';

export interface Tables {
  triageDecisions: {
    id: Generated<number>;
    accountId: number;
    /** Null for a return. */
    userId: number | null;
    noticeId: number;
    at: number;
    action: TriageAction;
    assigneeId: number | null;
    reason: DropReason | null;
    note: string;
    /** JSON. Of a drop, the project's terms at the time. */
    terms: string | null;
    /** JSON. What was done to cards, for undo. */
    cardSteps: string;
  };
  triageLooks: { accountId: number; noticeId: number; userId: number; at: number };
}

export type Db = Kysely<Tables>;

export const triageMigrations: Migration[] = [
  {
    name: 'triage/001-decisions',
    async up({ schema, tableWithId }) {
      await tableWithId('triageDecisions')
        .addColumn('accountId', 'bigint', (c) => c.notNull())
        .addColumn('userId', 'bigint')
        .addColumn('noticeId', 'bigint', (c) => c.notNull())
        .addColumn('at', 'bigint', (c) => c.notNull())
        .addColumn('action', 'text', (c) => c.notNull())
        .addColumn('assigneeId', 'bigint')
        .addColumn('reason', 'text')
        .addColumn('note', 'text', (c) => c.notNull())
        .addColumn('terms', 'text')
        .addColumn('cardSteps', 'text', (c) => c.notNull())
        .execute();
      await schema
        .createTable('triageLooks')
        .addColumn('accountId', 'bigint', (c) => c.notNull())
        .addColumn('noticeId', 'bigint', (c) => c.notNull())
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('at', 'bigint', (c) => c.notNull())
        .addPrimaryKeyConstraint('triageLooksKey', ['userId', 'noticeId'])
        .execute();

      for (const [name, table, columns] of [
        ['triageDecisionsOfAccount', 'triageDecisions', ['accountId', 'id']],
        ['triageDecisionsOfNotice', 'triageDecisions', ['noticeId']],
        ['triageLooksOfAccount', 'triageLooks', ['accountId', 'at']],
      ] as const)
        await schema
          .createIndex(name)
          .on(table)
          .columns([...columns])
          .execute();
    },
  },
];
