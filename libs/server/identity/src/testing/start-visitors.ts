import { getBaseUserInfo, getCaptcha, passwordSignIn, sendSignInCode } from '@tw/contract';
import { startSmsServer } from '@tw/server-messaging/testing';
import { viewerWith, type Caller, type StartOptions } from '@tw/server-platform/testing';
import { hashOf } from '../secrets/tokens';
import { startIdentity } from './start-identity';

export const password = 'correct horse';

/** Identity with SMS and a level of `level.seats` sub-accounts, and what a visitor does with it. */
export async function startVisitors({ env, ...options }: StartOptions = {}) {
  const sms = await startSmsServer();
  const server = await startIdentity({ ...options, env: { ...sms.env, ...env } });
  const { call, reply, platform, identity } = server;
  const level = { seats: 2 };
  server.useGate({
    async viewerOf(token, brand) {
      const principal = await identity.authenticate(token, brand);
      const suspended = principal.suspended || (await identity.lacksSeat(principal, level.seats));
      return viewerWith({ ...principal, suspended }, { subAccounts: level.seats });
    },
  });

  async function solveCaptcha(caller?: Caller) {
    const { uuid } = await call(getCaptcha, {}, caller);
    const { payload: code } = await platform.db
      .selectFrom('tickets')
      .select('payload')
      .where('keyHash', '=', hashOf(`captcha.${uuid}`))
      .executeTakeFirstOrThrow();
    return { uuid, code };
  }

  const signIn = async (username: string, given = password, caller?: Caller) =>
    reply(passwordSignIn, { username, password: given, ...(await solveCaptcha(caller)) }, caller);

  const askForCode = async (phone: string, purpose: 'signIn' | 'reset', caller?: Caller) =>
    reply(sendSignInCode, { phone, purpose, ...(await solveCaptcha(caller)) }, caller);

  return {
    ...server,
    sms,
    level,
    solveCaptcha,
    signIn,
    askForCode,
    async codeFor(phone: string, purpose: 'signIn' | 'reset', caller?: Caller) {
      await askForCode(phone, purpose, caller);
      return sms.lastCodeFor(phone);
    },
    /** The code that a session's next call is answered with. */
    answerTo: async (caller: Caller) => (await reply(getBaseUserInfo, {}, caller)).code,
  };
}

export const ticketIn = (url: string) => new URL(url).hash.slice(1);
