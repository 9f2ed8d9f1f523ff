import type { Insertable } from 'kysely';
import type { Db, Tables } from '../open-api.migrations';

export function createKeysRepository(db: Db) {
  const removeOf = (userId: number) => db.deleteFrom('apiKeys').where('userId', '=', userId);

  return {
    of: (userId: number) =>
      db
        .selectFrom('apiKeys')
        .select(['id', 'name', 'prefix', 'createdAt', 'lastUsedAt'])
        .where('userId', '=', userId)
        .orderBy('id')
        .execute(),

    withHash: (secretHash: string) =>
      db
        .selectFrom('apiKeys')
        .select(['id', 'userId', 'lastUsedAt'])
        .where('secretHash', '=', secretHash)
        .executeTakeFirst(),

    insert: (key: Insertable<Tables['apiKeys']>) =>
      db.insertInto('apiKeys').values(key).returning('id').executeTakeFirstOrThrow(),

    markUsed: (id: number, lastUsedAt: number) =>
      db.updateTable('apiKeys').set({ lastUsedAt }).where('id', '=', id).execute(),

    remove: (userId: number, id: number) =>
      removeOf(userId).where('id', '=', id).returning('id').executeTakeFirst(),

    erase: (userId: number) => removeOf(userId).execute(),
  };
}
