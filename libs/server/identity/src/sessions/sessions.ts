import { Refusal, type Client, type Platform, type RouteContext } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { principalFor } from '../accounts/profile';
import { refusalFor } from '../accounts/account-status';
import type { UsersRepository } from '../accounts/users.repository';
import type { Tables } from '../identity.migrations';
import { hashOf, newToken } from '../secrets/tokens';
import { endMessages, type EndReason, type SessionKind } from './session-ends';
import { createSessionsRepository, type SessionChoice } from './sessions.repository';
import { siteCookie } from './site-cookie';

type Arrival = Pick<RouteContext, 'brand' | 'client' | 'setHeader'>;

const lifeMs = dayMs;

/** How long an ended session can still tell its holder why it ended. */
const rememberedMs = 30 * dayMs;

const deviceOf = ({ headers }: Client): SessionKind =>
  /Mobi|Android|iPhone|iPad|HarmonyOS/i.test(headers['user-agent'] ?? '') ? 'mobile' : 'desktop';

export function createSessions({ clock, exclusively, tables }: Platform, users: UsersRepository) {
  const db = tables<Tables>();
  const repository = createSessionsRepository(db);

  /**
   * A user's sessions are opened and ended one at a time, so that an ending misses none.
   * Take this lock before writing the user's row, or PostgreSQL can deadlock with a sign-in.
   */
  const alone = <T>(userId: number, work: () => Promise<T>) =>
    exclusively(`sessions.${userId}`, work);

  const end = (userId: number, reason: EndReason, choice: SessionChoice = {}) =>
    alone(userId, () => repository.end(userId, reason, clock.now(), choice));

  async function open(userId: number, kind: SessionKind, ip: string | null) {
    const token = newToken();
    const createdAt = clock.now();
    const expiresAt = kind === 'operator' ? null : createdAt + lifeMs;
    await repository.insert({ userId, tokenHash: hashOf(token), kind, ip, createdAt, expiresAt });
    return token;
  }

  return {
    alone,
    end,
    signOut: repository.remove,
    forgetAddresses: repository.forgetAddresses,
    issueToken: (userId: number) => open(userId, 'operator', null),

    /** One desktop and one mobile session coexist, since pushed links open on a phone. */
    signIn: (userId: number, { brand, client, setHeader }: Arrival) =>
      alone(userId, async () => {
        const refusal = refusalFor(await users.get(userId));
        if (refusal) throw refusal;
        const kind = deviceOf(client);
        await end(userId, 'signedInElsewhere', { kind });
        setHeader('set-cookie', siteCookie(brand, lifeMs / 1000));
        return { token: await open(userId, kind, client.ip) };
      }),

    async authenticate(token: string, brand: string) {
      const session = await repository.withHash(hashOf(token));
      const user = session && (await users.find(session.userId));
      if (!session || user?.brand !== brand) throw new Refusal('noSession', '请先登录');

      const expired = session.expiresAt !== null && session.expiresAt <= clock.now();
      const reason = session.endReason ?? (expired ? 'sessionExpired' : null);
      const refusal = reason ? new Refusal(reason, endMessages[reason]) : refusalFor(user);
      if (refusal) throw refusal;
      return principalFor(user, session.id);
    },

    async historyOf(userId: number) {
      const sessions = await repository.ofUser(userId);
      return sessions.map(({ kind, ip, createdAt }) => ({ kind, ip, signedInAt: createdAt }));
    },

    removeOld: () => repository.removeOverBefore(clock.now() - rememberedMs),
  };
}
