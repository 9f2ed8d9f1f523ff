import { randomBytes } from 'node:crypto';
import {
  getBidCalendar,
  getBidCalendarAddress,
  resetBidCalendarAddress,
} from '@tw/contract-bid-desk';
import { RawReply, Refusal, route, type Brand } from '@tw/server-platform';
import type { Tables } from '../bid-desk.migrations';
import type { Desk } from '../cards/desk';
import { icalendarOf } from './icalendar';

const headers = { 'content-type': 'text/calendar; charset=utf-8', 'cache-control': 'no-store' };

const addressOf = ({ origin }: Brand, token: string) =>
  origin + getBidCalendar.path.replace('{token}', token);

/** Each account has an address of its own, so that it ends when the account leaves the company. */
export function createCalendars({ platform, cards, holidays, team }: Desk) {
  const db = platform.tables<Tables>();
  const calendars = db.selectFrom('bidCalendars').selectAll();

  const routes = [
    route(getBidCalendarAddress, async ({ viewer, brand }) => {
      const own = await calendars.where('userId', '=', viewer.userId).executeTakeFirst();
      return { url: own ? addressOf(brand, own.token) : null };
    }),

    route(resetBidCalendarAddress, async ({ viewer: { userId }, brand }) => {
      const token = randomBytes(24).toString('base64url');
      await db
        .insertInto('bidCalendars')
        .values({ userId, token })
        .onConflict((conflict) => conflict.column('userId').doUpdateSet({ token }))
        .execute();
      return { url: addressOf(brand, token) };
    }),

    route(getBidCalendar, async ({ input, brand }) => {
      const known = await calendars.where('token', '=', input.token).executeTakeFirst();
      const viewer = known && (await team.atDesk(known.userId));
      if (viewer?.brand !== brand.id) throw new Refusal('notFound', '这个日历地址已失效');
      const own = await cards.ofAccount(viewer.accountId);
      return new RawReply(icalendarOf(own, await holidays.workingDays(), brand), headers);
    }),
  ];

  return {
    routes,
    erase: (userId: number) => db.deleteFrom('bidCalendars').where('userId', '=', userId).execute(),
  };
}
