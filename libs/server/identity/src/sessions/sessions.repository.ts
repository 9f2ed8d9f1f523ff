import type { Insertable } from 'kysely';
import type { Db, Tables } from '../identity.migrations';
import type { EndReason, SessionKind } from './session-ends';

export interface SessionChoice {
  kind?: SessionKind;
  exceptKind?: SessionKind;
  exceptId?: number | null;
}

export const createSessionsRepository = (db: Db) => ({
  insert: (row: Insertable<Tables['sessions']>) => db.insertInto('sessions').values(row).execute(),

  withHash: (tokenHash: string) =>
    db.selectFrom('sessions').selectAll().where('tokenHash', '=', tokenHash).executeTakeFirst(),

  ofUser: (userId: number) =>
    db.selectFrom('sessions').selectAll().where('userId', '=', userId).orderBy('id').execute(),

  end(userId: number, endReason: EndReason, endedAt: number, choice: SessionChoice) {
    const { kind, exceptKind, exceptId } = choice;
    let live = db
      .updateTable('sessions')
      .set({ endReason, endedAt })
      .where('userId', '=', userId)
      .where('endedAt', 'is', null);
    if (kind) live = live.where('kind', '=', kind);
    if (exceptKind) live = live.where('kind', '!=', exceptKind);
    if (exceptId) live = live.where('id', '!=', exceptId);
    return live.execute();
  },

  forgetAddresses: (userId: number) =>
    db.updateTable('sessions').set({ ip: null }).where('userId', '=', userId).execute(),

  remove: (id: number) => db.deleteFrom('sessions').where('id', '=', id).execute(),

  removeOverBefore: (time: number) =>
    db
      .deleteFrom('sessions')
      .where((row) => row.or([row('endedAt', '<', time), row('expiresAt', '<', time)]))
      .execute(),
});
