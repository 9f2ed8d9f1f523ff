import type { Clock } from '../clock';
import type { Db } from '../database/tables';

interface Actor {
  brand: string;
  /** Null for the operator at the command line. */
  userId: number | null;
}

export const createAudit = (db: Db, clock: Clock) => ({
  async record({ brand, userId }: Actor, action: string, detail: object = {}) {
    await db
      .insertInto('auditEntries')
      .values({ at: clock.now(), brand, actorId: userId, action, detail: JSON.stringify(detail) })
      .execute();
  },
});
