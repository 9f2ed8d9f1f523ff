import { paths, type NumberClaim } from '@tw/contract';
import { Refusal } from '@tw/server-platform';
import type { User } from '../accounts/users.repository';
import type { Stores } from '../stores';

/** Without SMS, a main account can make a sub-account under anyone's number. Its holder has the last word. */
export function createReclaiming(dependencies: Stores) {
  const { messaging, users, companies, sessions, invitations, hooks } = dependencies;

  /** What the sub-account holds is its company's, so it stays there, suspended and with no way in. */
  async function release({ id, nickName }: User, mainAccountId: number) {
    await sessions.end(id, 'phoneChanged');
    await users.update(id, { phone: null, phoneUnconfirmed: 0, passwordHash: null, suspended: 1 });
    await invitations.removePasswordLinks(id);
    await hooks.keysEnded.run(id);
    await messaging.send({
      channel: 'inbox',
      key: `number-reclaimed:${id}`,
      topic: 'number-reclaimed',
      userId: mainAccountId,
      title: `子账号${nickName ? `“${nickName}”` : ''}的手机号已被机主收回`,
      body: '该子账号已暂停，不再占用名额，订阅和浏览记录仍可查看。请核对号码后重新邀请。',
      link: paths.company,
    });
  }

  /**
   * For whoever has proved the number, inside a transaction: their account, or nothing once the
   * number is free for a new one.
   */
  return async function claimed(user: User | undefined, claim: NumberClaim | undefined) {
    if (!user?.phoneUnconfirmed || user.mainAccountId === null) return user;
    if (claim === 'reclaim') {
      await release(user, user.mainAccountId);
      return undefined;
    }
    if (claim === 'keep') {
      await users.update(user.id, { phoneUnconfirmed: 0 });
      return user;
    }
    const invitedBy = (await companies.of(user.mainAccountId)).name ?? '另一位会员';
    throw new Refusal('conflict', `这个号码已被${invitedBy}添加为子账号，尚未经机主确认`, {
      invitedBy,
    });
  };
}
