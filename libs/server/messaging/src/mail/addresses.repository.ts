import { randomBytes } from 'node:crypto';
import type { Db } from '../messaging.migrations';

/** An address is confirmed for one user: agreeing to a colleague's mail opens it to nobody else. */
export function createAddressesRepository(db: Db) {
  const all = () => db.selectFrom('mailAddresses').selectAll();

  return {
    of: (userId: number) => all().where('userId', '=', userId).orderBy('address').execute(),
    find: (userId: number, address: string) =>
      all()
        .where('userId', '=', userId)
        .where('address', '=', address.toLowerCase())
        .executeTakeFirst(),
    byToken: (token: string) => all().where('token', '=', token).executeTakeFirst(),

    /** The same each time, so that the link of an earlier mail goes on working. */
    async tokenFor(userId: number, address: string) {
      const { token } = await db
        .insertInto('mailAddresses')
        .values({
          userId,
          address: address.toLowerCase(),
          token: randomBytes(24).toString('base64url'),
        })
        .onConflict((conflict) => conflict.columns(['userId', 'address']).doUpdateSet({ userId }))
        .returning('token')
        .executeTakeFirstOrThrow();
      return token ?? '';
    },

    confirm: (token: string, confirmedAt: number) =>
      db
        .updateTable('mailAddresses')
        .set({ confirmedAt })
        .where('token', '=', token)
        .where('confirmedAt', 'is', null)
        .execute(),

    erase: (userId: number) =>
      db.deleteFrom('mailAddresses').where('userId', '=', userId).execute(),
  };
}
