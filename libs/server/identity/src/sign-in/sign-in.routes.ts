import {
  demoSignIn,
  getCaptcha,
  getSignInOptions,
  legacyLogout,
  logout,
  passwordSignIn,
} from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import { refusalFor } from '../accounts/account-status';
import type { Parts } from '../parts';
import { addressOf } from '../secrets/attempts';
import { passwordMatches } from '../secrets/passwords';
import { siteCookie } from '../sessions/site-cookie';

const wrongPassword = () => new Refusal('badInput', '手机号或密码不正确');

export function signInRoutes({
  platform,
  users,
  sessions,
  captchas,
  smsCodes,
  attempts,
  invitations,
  terms,
}: Parts) {
  const demoAccountsOf = async (brand: string) => (platform.demo ? users.offeredInDemo(brand) : []);

  return [
    route(getCaptcha, async ({ client }) => {
      await attempts.spend('captchaByAddress', addressOf(client));
      const { uuid, image, answer } = await captchas.issue();
      return { uuid, image, demoAnswer: platform.demo ? answer : null };
    }),

    route(getSignInOptions, async ({ brand }) => ({
      sms: smsCodes.available,
      demoAccounts: (await demoAccountsOf(brand.id)).map(({ id, demoLabel }) => ({
        userId: id,
        label: demoLabel ?? '',
      })),
    })),

    route(passwordSignIn, async (context) => {
      const { input, brand, client } = context;
      const account = `${brand.id}.${input.username}`;
      await attempts.spend('signInByAddress', addressOf(client));
      await captchas.check(input);
      await attempts.spend('signInByPhone', account);

      const user = await users.withPhone(brand.id, input.username);
      const matches = await passwordMatches(user?.passwordHash, input.password);
      if (!user || !matches) throw wrongPassword();
      await attempts.forgive('signInByPhone', account);
      const outcome = await sessions.alone(user.id, async () => {
        // Checking is slow, and a change made meanwhile has ended only the sessions that it found.
        const { passwordHash, phone } = await users.get(user.id);
        if (passwordHash !== user.passwordHash || phone !== user.phone) throw wrongPassword();
        if (user.passwordIssued && !refusalFor(user))
          return invitations.issue({
            brand: brand.id,
            phone: input.username,
            userId: user.id,
            nickName: null,
            mainAccountId: null,
            atSignIn: 1,
          });
        await terms.acceptFirst(user.id, context);
        return sessions.signIn(user.id, context);
      });
      if ('token' in outcome) return outcome;
      throw new Refusal('forbidden', '首次登录请先设置您自己的密码', { ticket: outcome.ticket });
    }),

    route(demoSignIn, async (context) => {
      const offered = await demoAccountsOf(context.brand.id);
      if (!offered.some(({ id }) => id === context.input.userId))
        throw new Refusal('notFound', '没有这个演示账号');
      return sessions.signIn(context.input.userId, context);
    }),

    route(logout, async ({ viewer }) => {
      if (viewer.sessionId) await sessions.signOut(viewer.sessionId);
    }),

    route(legacyLogout, ({ brand, setHeader }) => {
      setHeader('set-cookie', siteCookie(brand, 0));
    }),
  ];
}
