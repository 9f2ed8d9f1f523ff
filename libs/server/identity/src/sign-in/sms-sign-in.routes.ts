import { bxkcLogin, guoyiLogin, resetPassword, sendSignInCode } from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import type { Parts } from '../parts';
import { addressOf } from '../secrets/attempts';
import { hashPassword } from '../secrets/passwords';

export function smsSignInRoutes(parts: Parts) {
  const { platform, users, accounts, sessions, captchas, smsCodes, attempts, terms } = parts;

  const smsSignIn = (call: typeof bxkcLogin, { needsCompany }: { needsCompany: boolean }) =>
    route(call, async (context) => {
      const { brand, client, input } = context;
      const { phone, termsVersion, companyName } = input;
      if (brand.smsSignInPath !== call.path) throw new Refusal('notFound', '接口不存在');
      await attempts.spend('signInByAddress', addressOf(client));
      // The code comes first, so that only the number's holder learns whether it is registered.
      const use = { brand: brand.id, phone, purpose: 'signIn' } as const;
      await smsCodes.check(use, input.smsCode);

      return platform.transaction(async () => {
        const known = await parts.claimed(await users.withPhone(brand.id, phone), input.claim);
        if (!known && !termsVersion) throw new Refusal('badInput', '请先阅读并同意服务条款');
        if (!known && needsCompany && !companyName)
          throw new Refusal('badInput', '首次登录请填写企业名称');
        await smsCodes.useUp(use);
        const userId =
          known?.id ?? (await accounts.register({ brand: brand.id, phone, companyName }, null));
        return sessions.alone(userId, async () => {
          if (termsVersion) await terms.accept(userId, termsVersion, context);
          return sessions.signIn(userId, context);
        });
      });
    });

  return [
    route(sendSignInCode, async ({ input, brand, client }) => {
      await captchas.check(input);
      return smsCodes.send({ brand: brand.id, phone: input.phone, purpose: input.purpose }, client);
    }),

    smsSignIn(bxkcLogin, { needsCompany: false }),
    smsSignIn(guoyiLogin, { needsCompany: true }),

    route(resetPassword, async ({ input, brand, client }) => {
      await attempts.spend('signInByAddress', addressOf(client));
      const use = { brand: brand.id, phone: input.phone, purpose: 'reset' } as const;
      await smsCodes.check(use, input.smsCode);
      const user = await users.withPhone(brand.id, input.phone);
      if (!user) throw new Refusal('notFound', '该手机号尚未注册，请用短信登录完成注册');
      if (user.phoneUnconfirmed)
        throw new Refusal('conflict', '这个号码被添加为子账号时未经确认，请先用短信登录一次');
      const passwordHash = await hashPassword(input.password);
      await smsCodes.useUp(use);
      await accounts.replacePassword(user.id, passwordHash);
    }),
  ];
}
