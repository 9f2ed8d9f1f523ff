import type { Clock } from '../clock';
import { pageOf, type Db, type Slice } from '../database/tables';

interface Actor {
  brand: string;
  /** Null for the operator at the command line. */
  userId: number | null;
}

interface AuditFilter {
  brand: string;
  actorId?: number;
  action?: string;
  since?: number;
  before?: number;
}

export const createAudit = (db: Db, clock: Clock) => ({
  async record({ brand, userId }: Actor, action: string, detail: object = {}) {
    await db
      .insertInto('auditEntries')
      .values({ at: clock.now(), brand, actorId: userId, action, detail: JSON.stringify(detail) })
      .execute();
  },

  /** One brand's entries, newest first. `detail` is JSON. */
  list({ brand, actorId, action, since, before }: AuditFilter, slice: Slice) {
    let entries = db.selectFrom('auditEntries').selectAll().where('brand', '=', brand);
    if (actorId !== undefined) entries = entries.where('actorId', '=', actorId);
    if (action !== undefined) entries = entries.where('action', '=', action);
    if (since !== undefined) entries = entries.where('at', '>=', since);
    if (before !== undefined) entries = entries.where('at', '<', before);
    return pageOf(entries.orderBy('id', 'desc'), slice);
  },

  /** Every action that the brand's entries name. */
  async actions(brand: string) {
    const rows = await db
      .selectFrom('auditEntries')
      .select('action')
      .distinct()
      .where('brand', '=', brand)
      .orderBy('action')
      .execute();
    return rows.map(({ action }) => action);
  },
});
