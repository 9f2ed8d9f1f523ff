import { bidCardPath } from '@tw/contract';
import type { Colleague } from '@tw/contract-bid-desk';
import type { Viewer } from '@tw/server-platform';
import type { LowerLibs } from '../lower-libs';
import { nameOfCard, type Card } from './card';

/** The accounts of one company, which share its cards. */
export function createTeam({ identity, membership, subscriptions }: LowerLibs) {
  async function colleague(userId: number): Promise<Colleague> {
    const { nickName, phone } = await identity.profileOf(userId);
    return { userId, name: nickName || (phone ? `尾号 ${phone.slice(-4)}` : '已注销的账号') };
  }

  /** Nothing for an account that cannot use the desk today. */
  async function atDesk(userId: number) {
    const viewer = await membership.viewerOfUser(userId);
    return viewer?.rights.granted.includes('bidDesk') ? viewer : undefined;
  }

  return {
    atDesk,

    async of({ accountId, rights }: Viewer) {
      const userIds = await identity.seatedUserIds(accountId, rights.subAccounts);
      return Promise.all(userIds.map(colleague));
    },

    /** A look-up for one request, which asks for each name once. */
    directory() {
      const known = new Map<number, Promise<Colleague>>();
      return (userId: number) => {
        const found = known.get(userId) ?? colleague(userId);
        known.set(userId, found);
        return found;
      };
    },

    /** Tells the card's owner, or the main account while the owner cannot sign in. */
    async tell(card: Card, subject: string, lines: string[]) {
      const viewer = (await atDesk(card.ownerId)) ?? (await atDesk(card.accountId));
      const title = `【${subject}】${nameOfCard(card)}`;
      if (viewer) await subscriptions.alert(viewer, { title, lines, path: bidCardPath(card.id) });
    },
  };
}
