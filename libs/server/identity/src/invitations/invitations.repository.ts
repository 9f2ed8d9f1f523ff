import { pageUrl, paths } from '@tw/contract';
import type { Platform } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import type { Tables } from '../identity.migrations';
import { hashOf, newToken } from '../secrets/tokens';

const lifeMs = 7 * dayMs;

interface Invitee {
  brand: string;
  phone: string;
  nickName: string | null;
  mainAccountId: number | null;
  userId: number | null;
  atSignIn?: 1;
}

export function createInvitations({ clock, brands, tables }: Platform) {
  const db = tables<Tables>();
  const live = () => db.selectFrom('invitations').selectAll().where('expiresAt', '>', clock.now());
  const removal = db.deleteFrom('invitations');

  return {
    /** Replaces the inviter's earlier link for this number. The ticket is a fragment, which no log sees. */
    async issue(invitee: Invitee) {
      const ticket = newToken();
      const expiresAt = clock.now() + lifeMs;
      await removal
        .where('brand', '=', invitee.brand)
        .where('phone', '=', invitee.phone)
        .where('mainAccountId', 'is not distinct from', invitee.mainAccountId)
        .execute();
      await db
        .insertInto('invitations')
        .values({ ...invitee, ticketHash: hashOf(ticket), expiresAt })
        .execute();
      const { origin } = await brands.get(invitee.brand);
      return { url: `${pageUrl({ origin }, paths.invitation)}#${ticket}`, ticket, expiresAt };
    },

    withTicket: (brand: string, ticket: string) =>
      live().where('brand', '=', brand).where('ticketHash', '=', hashOf(ticket)).executeTakeFirst(),

    from: (accountId: number) =>
      live().where('mainAccountId', '=', accountId).orderBy('id').execute(),

    /** True for the one call that removes it. */
    async remove(id: number) {
      const { numDeletedRows } = await removal.where('id', '=', id).executeTakeFirst();
      return numDeletedRows > 0;
    },

    removeConcerning: (userId: number) =>
      removal
        .where((row) => row.or([row('mainAccountId', '=', userId), row('userId', '=', userId)]))
        .execute(),

    removePasswordLinks: (userId: number) => removal.where('userId', '=', userId).execute(),

    removeExpired: () => removal.where('expiresAt', '<=', clock.now()).execute(),
  };
}
