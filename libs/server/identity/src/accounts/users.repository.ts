import type { Insertable, Updateable } from 'kysely';
import type { Db, Tables } from '../identity.migrations';

export function createUsersRepository(db: Db) {
  const users = db
    .selectFrom('users')
    .leftJoin('users as main', 'main.id', 'users.mainAccountId')
    .selectAll('users')
    .select('main.status as mainStatus')
    .orderBy('users.id');
  const open = users.where('users.status', '!=', 'closed');

  return {
    find: (id: number) => users.where('users.id', '=', id).executeTakeFirst(),
    get: (id: number) => users.where('users.id', '=', id).executeTakeFirstOrThrow(),
    withPhone: (brand: string, phone: string) =>
      users.where('users.brand', '=', brand).where('users.phone', '=', phone).executeTakeFirst(),
    ofBrand: (brand: string) => open.where('users.brand', '=', brand).execute(),
    subAccountsOf: (accountId: number) =>
      open.where('users.mainAccountId', '=', accountId).execute(),
    staffOf: (brand: string) =>
      open.where('users.brand', '=', brand).where('users.staffRoles', '!=', '[]').execute(),
    hasMembers: async (brand: string) =>
      (await open
        .where('users.brand', '=', brand)
        .where('users.staffRoles', '=', '[]')
        .limit(1)
        .executeTakeFirst()) !== undefined,
    any: async () => (await db.selectFrom('users').select('id').limit(1).execute()).length > 0,
    offeredInDemo: (brand: string) =>
      open.where('users.brand', '=', brand).where('users.demoLabel', 'is not', null).execute(),

    /** Gives nothing where the number is taken. */
    insert: (row: Insertable<Tables['users']>) =>
      db
        .insertInto('users')
        .values(row)
        .onConflict((conflict) => conflict.columns(['brand', 'phone']).doNothing())
        .returning('id')
        .executeTakeFirst(),

    async update(id: number, changes: Updateable<Tables['users']>) {
      if (Object.values(changes).some((value) => value !== undefined))
        await db.updateTable('users').set(changes).where('id', '=', id).execute();
    },

    /** True for the one call that moves the day on. */
    async moveVisitDay(id: number, day: string) {
      const { numUpdatedRows } = await db
        .updateTable('users')
        .set({ lastVisitDay: day })
        .where('id', '=', id)
        .where('lastVisitDay', 'is distinct from', day)
        .executeTakeFirst();
      return numUpdatedRows > 0;
    },
  };
}

export type UsersRepository = ReturnType<typeof createUsersRepository>;
export type User = Awaited<ReturnType<UsersRepository['get']>>;
