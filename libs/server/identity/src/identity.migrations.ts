import { keepMailing } from '@tw/server-messaging';
import type { Migration } from '@tw/server-platform';
import { sql, type Generated, type Kysely } from 'kysely';
import type { AccountStatus } from './accounts/account-status';
import type { EndReason, SessionKind } from './sessions/session-ends';

export interface Tables {
  users: {
    id: Generated<number>;
    brand: string;
    /** Null once the account is closed, which frees the number. */
    phone: string | null;
    /** 1 for a sub-account that joined without a code, so that the number may be a stranger's. */
    phoneUnconfirmed: Generated<number>;
    passwordHash: string | null;
    /** 1 while the password is one that staff have seen. It then only lets its holder set another. */
    passwordIssued: Generated<number>;
    nickName: string | null;
    email: string | null;
    avatarFile: string | null;
    mainAccountId: number | null;
    /** JSON */
    staffRoles: string;
    status: Generated<AccountStatus>;
    statusReason: string | null;
    /** A sub-account that its main account has suspended. */
    suspended: Generated<number>;
    guideDone: Generated<number>;
    lastVisitDay: string | null;
    demoLabel: string | null;
    createdAt: number;
  };
  sessions: {
    id: Generated<number>;
    userId: number;
    tokenHash: string;
    kind: SessionKind;
    ip: string | null;
    createdAt: number;
    expiresAt: number | null;
    endedAt: number | null;
    endReason: EndReason | null;
  };
  companies: {
    accountId: number;
    name: string | null;
    creditCode: string | null;
    logoFile: string | null;
    /** JSON */
    qualifications: Generated<string>;
    licencesListed: Generated<number>;
  };
  tickets: { keyHash: string; payload: string; tries: Generated<number>; expiresAt: number };
  invitations: {
    id: Generated<number>;
    ticketHash: string;
    brand: string;
    phone: string;
    nickName: string | null;
    /** Null where the operator invites. */
    mainAccountId: number | null;
    /** The account whose password the link sets, where the number had one when it was invited. */
    userId: number | null;
    /** 1 where it was given at a sign-in, to replace an issued password. */
    atSignIn: Generated<number>;
    expiresAt: number;
  };
  termsVersions: {
    brand: string;
    version: number;
    /** JSON */
    content: string;
    effectiveAt: number;
  };
  termsAcceptances: { userId: number; version: number; acceptedAt: number; ip: string };
}

export type Db = Kysely<Tables>;

export const identityMigrations: Migration[] = [
  {
    name: 'identity/001-users-sessions-companies',
    async up({ schema, tableWithId }) {
      await tableWithId('users')
        .addColumn('brand', 'text', (c) => c.notNull())
        .addColumn('phone', 'text')
        .addColumn('passwordHash', 'text')
        .addColumn('nickName', 'text')
        .addColumn('email', 'text')
        .addColumn('avatarFile', 'text')
        .addColumn('mainAccountId', 'bigint')
        .addColumn('staffRoles', 'text', (c) => c.notNull())
        .addColumn('status', 'text', (c) => c.notNull().defaultTo('active'))
        .addColumn('statusReason', 'text')
        .addColumn('suspended', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('guideDone', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('lastVisitDay', 'text')
        .addColumn('demoLabel', 'text')
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .addUniqueConstraint('usersPhone', ['brand', 'phone'])
        .execute();
      await schema.createIndex('usersOfMain').on('users').column('mainAccountId').execute();

      await tableWithId('sessions')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('tokenHash', 'text', (c) => c.notNull().unique())
        .addColumn('kind', 'text', (c) => c.notNull())
        .addColumn('ip', 'text')
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .addColumn('expiresAt', 'bigint')
        .addColumn('endedAt', 'bigint')
        .addColumn('endReason', 'text')
        .execute();
      await schema.createIndex('sessionsOfUser').on('sessions').column('userId').execute();

      await schema
        .createTable('companies')
        .addColumn('accountId', 'bigint', (c) => c.primaryKey())
        .addColumn('name', 'text')
        .addColumn('creditCode', 'text')
        .addColumn('logoFile', 'text')
        .addColumn('qualifications', 'text', (c) => c.notNull().defaultTo('[]'))
        .execute();
    },
  },
  {
    name: 'identity/002-tickets-invitations-terms',
    async up({ schema, tableWithId }) {
      await schema
        .createTable('tickets')
        .addColumn('keyHash', 'text', (c) => c.primaryKey())
        .addColumn('payload', 'text', (c) => c.notNull())
        .addColumn('tries', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('expiresAt', 'bigint', (c) => c.notNull())
        .execute();

      await tableWithId('invitations')
        .addColumn('ticketHash', 'text', (c) => c.notNull().unique())
        .addColumn('brand', 'text', (c) => c.notNull())
        .addColumn('phone', 'text', (c) => c.notNull())
        .addColumn('nickName', 'text')
        .addColumn('mainAccountId', 'bigint')
        .addColumn('userId', 'bigint')
        .addColumn('expiresAt', 'bigint', (c) => c.notNull())
        .execute();

      await schema
        .createTable('termsVersions')
        .addColumn('brand', 'text', (c) => c.notNull())
        .addColumn('version', 'integer', (c) => c.notNull())
        .addColumn('content', 'text', (c) => c.notNull())
        .addColumn('effectiveAt', 'bigint', (c) => c.notNull())
        .addPrimaryKeyConstraint('termsVersionsKey', ['brand', 'version'])
        .execute();

      await schema
        .createTable('termsAcceptances')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('version', 'integer', (c) => c.notNull())
        .addColumn('acceptedAt', 'bigint', (c) => c.notNull())
        .addColumn('ip', 'text', (c) => c.notNull())
        .addPrimaryKeyConstraint('termsAcceptancesKey', ['userId', 'version'])
        .execute();
    },
  },
  {
    name: 'identity/003-issued-passwords-unconfirmed-numbers',
    async up({ schema, db }) {
      const flags = [
        ['users', 'passwordIssued'],
        ['users', 'phoneUnconfirmed'],
        ['invitations', 'atSignIn'],
      ] as const;
      for (const [table, column] of flags)
        await schema
          .alterTable(table)
          .addColumn(column, 'integer', (c) => c.notNull().defaultTo(0))
          .execute();
      // Nothing records which sub-accounts gave a code, so each is asked once.
      await sql`update users set phone_unconfirmed = 1 where main_account_id is not null`.execute(
        db,
      );
    },
  },
  {
    name: 'identity/004-licences-listed',
    up: ({ schema }) =>
      schema
        .alterTable('companies')
        .addColumn('licencesListed', 'integer', (c) => c.notNull().defaultTo(0))
        .execute(),
  },
  keepMailing('identity/005-known-addresses', sql`select id as user_id, email from users`),
];
