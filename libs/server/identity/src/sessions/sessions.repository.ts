import type { Insertable } from 'kysely';
import type { Db, Tables } from '../identity.migrations';

/** An `operator` session is a token from the command line, which no sign-in ends. */
export type SessionKind = 'desktop' | 'mobile' | 'operator';

export const endMessages = {
  signedInElsewhere: '您的账号已在其他设备登录，请重新登录',
  sessionExpired: '登录失效，请重新登录',
  phoneChanged: '登录手机号已变更，请重新登录',
  passwordChanged: '登录密码已变更，请重新登录',
  accountClosed: '账号已注销无法使用，如有疑问请联系客服',
  mainAccountUnusable: '账号异常无法使用，如有疑问请联系客服',
  subAccountRemoved: '账号异常无法使用，如有疑问请联系客服',
} as const;

export type EndReason = keyof typeof endMessages;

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
