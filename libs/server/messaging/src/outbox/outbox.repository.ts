import { forKeys } from '@tw/server-platform';
import type { Insertable, Updateable } from 'kysely';
import type { Db, Tables } from '../messaging.migrations';
import type { Delivery } from './message';

type Table = Tables['outboxMessages'];

export function createOutboxRepository(db: Db) {
  const log = db
    .selectFrom('outboxMessages')
    .select(['key', 'topic', 'channel', 'recipient', 'status'])
    .select(['attempts', 'createdAt', 'sentAt', 'error']);

  const waiting = () => db.updateTable('outboxMessages').where('status', '=', 'waiting');
  const givenUp = { status: 'failed', content: null, heldFor: null } as const;

  return {
    /** Gives nothing where the key is taken. */
    insert: (row: Insertable<Table>) =>
      db
        .insertInto('outboxMessages')
        .values(row)
        .onConflict((conflict) => conflict.column('key').doNothing())
        .returning('id')
        .executeTakeFirst(),

    find: (id: number) =>
      db.selectFrom('outboxMessages').selectAll().where('id', '=', id).executeTakeFirst(),

    update: (id: number, changes: Updateable<Table>) =>
      db.updateTable('outboxMessages').set(changes).where('id', '=', id).execute(),

    /** Changes nothing of a message that has been withdrawn. */
    updateWaiting: (id: number, changes: Updateable<Table>) =>
      waiting().set(changes).where('id', '=', id).execute(),

    /** Gives the ids of the messages that were held. */
    release: (userId: number, heldFor: string) =>
      waiting()
        .set({ heldFor: null, error: null })
        .where('userId', '=', userId)
        .where('heldFor', '=', heldFor)
        .returning('id')
        .execute(),

    giveUpHeldBefore: (time: number) =>
      waiting()
        .set(givenUp)
        .where('heldFor', 'is not', null)
        .where('createdAt', '<', time)
        .execute(),

    withdraw: (keys: readonly string[], error: string) =>
      forKeys(keys, (some) =>
        waiting()
          .set({ ...givenUp, error })
          .where('key', 'in', some),
      ),

    withKeys: (keys: readonly string[]): Promise<Delivery[]> =>
      forKeys(keys, (some) => log.where('key', 'in', some).orderBy('id')),

    ofUser: (userId: number): Promise<Delivery[]> =>
      log.where('userId', '=', userId).orderBy('id', 'desc').execute(),

    erase: (userId: number | null) =>
      db
        .deleteFrom('outboxMessages')
        .where('userId', userId === null ? 'is' : '=', userId)
        .execute(),

    removeEndedBefore: (time: number) =>
      db
        .deleteFrom('outboxMessages')
        .where('status', '!=', 'waiting')
        .where('createdAt', '<', time)
        .execute(),
  };
}

export type OutboxRepository = ReturnType<typeof createOutboxRepository>;
