import type { Clock } from '@tw/server-platform';
import type { Db } from '../identity.migrations';
import { hashOf } from './tokens';

/** Short-lived secrets: captchas, SMS codes, admin tickets and hops. Their keys are stored hashed. */
export const createTickets = (db: Db, clock: Clock) => ({
  async put(key: string, payload: string, lifeMs: number) {
    const ticket = { payload, tries: 0, expiresAt: clock.now() + lifeMs };
    await db
      .insertInto('tickets')
      .values({ keyHash: hashOf(key), ...ticket })
      .onConflict((conflict) => conflict.column('keyHash').doUpdateSet(ticket))
      .execute();
  },

  /** The payload, for one caller only. */
  async take(key: string) {
    const ticket = await db
      .deleteFrom('tickets')
      .where('keyHash', '=', hashOf(key))
      .returningAll()
      .executeTakeFirst();
    return ticket && ticket.expiresAt > clock.now() ? ticket.payload : undefined;
  },

  /** The payload, which stays, for at most `maxTries` callers. */
  async tryOut(key: string, maxTries: number) {
    const ticket = await db
      .updateTable('tickets')
      .set((row) => ({ tries: row('tries', '+', 1) }))
      .where('keyHash', '=', hashOf(key))
      .where('tries', '<', maxTries)
      .where('expiresAt', '>', clock.now())
      .returning('payload')
      .executeTakeFirst();
    return ticket?.payload;
  },

  removeExpired: () => db.deleteFrom('tickets').where('expiresAt', '<=', clock.now()).execute(),
});

export type Tickets = ReturnType<typeof createTickets>;
