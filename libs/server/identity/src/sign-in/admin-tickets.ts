import { pageUrl, paths, ticketSignIn } from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import type { Parts } from '../parts';
import { addressOf } from '../secrets/attempts';
import { newToken } from '../secrets/tokens';

export const createAdminTickets = ({ platform, users, tickets, sessions, attempts }: Parts) => ({
  /** An address that signs the user in. The ticket is its fragment, which no server or log sees. */
  async issue(userId: number) {
    const { id, origin } = await platform.brands.get((await users.get(userId)).brand);
    const ticket = newToken();
    await tickets.put(`admin.${id}.${ticket}`, String(userId), minuteMs);
    return `${pageUrl({ origin }, paths.ticket)}#${ticket}`;
  },

  route: route(ticketSignIn, async (context) => {
    await attempts.spend('signInByAddress', addressOf(context.client));
    const userId = await tickets.take(`admin.${context.brand.id}.${context.input.ticket}`);
    if (!userId) throw new Refusal('badInput', '登录链接已使用或已过期，请重新获取');
    return sessions.signIn(Number(userId), context);
  }),
});
