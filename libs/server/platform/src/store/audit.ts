import type { Clock } from '../clock';
import { pageOf, type Slice } from '../database/tables';
import { Refusal } from '../http/refusal';
import type { Db } from '../database/own-tables';
import { auditDetail, finishedDetail, type Outcome } from './audit-detail';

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
}

export function createAudit(db: Db, clock: Clock) {
  async function record({ brand, userId }: Actor, action: string, detail: object = {}) {
    const { id } = await db
      .insertInto('auditEntries')
      .values({ at: clock.now(), brand, actorId: userId, action, detail: auditDetail(detail) })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  }

  const amend = (id: number, detail: object) =>
    db
      .updateTable('auditEntries')
      .set({ detail: auditDetail(detail) })
      .where('id', '=', id)
      .execute();

  /**
   * Does `work` under an entry that is written first, so that no crash leaves an action unrecorded.
   * A refusal has changed nothing and takes the entry back; any other failure leaves it `unfinished`.
   */
  async function around<T>(
    actor: Actor,
    action: string,
    detail: object,
    work: () => Promise<Outcome<T>>,
  ) {
    const id = await record(actor, action, { ...detail, unfinished: true });
    try {
      const outcome = await work();
      await amend(id, finishedDetail(detail, outcome));
      return outcome;
    } catch (error) {
      if (error instanceof Refusal)
        await db.deleteFrom('auditEntries').where('id', '=', id).execute();
      throw error;
    }
  }

  return {
    record,
    around,

    /** For the end of a demo, whose accounts were open to anyone. */
    eraseOfAccounts: () => db.deleteFrom('auditEntries').where('actorId', 'is not', null).execute(),

    /** One brand's entries, newest first. `detail` is JSON. */
    list({ brand, actorId, action, since }: AuditFilter, slice: Slice) {
      let entries = db.selectFrom('auditEntries').selectAll().where('brand', '=', brand);
      if (actorId !== undefined) entries = entries.where('actorId', '=', actorId);
      if (action !== undefined) entries = entries.where('action', '=', action);
      if (since !== undefined) entries = entries.where('at', '>=', since);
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
  };
}
