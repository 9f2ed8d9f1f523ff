import { getMember, giveLevel, listMembers, takeBackGift } from '@tw/contract-office';
import type { Identity } from '@tw/server-identity';
import { Refusal, route, type Brand } from '@tw/server-platform';
import type { Parts } from '../parts';
import { inUse, periodsFrom } from '../periods/schedule';
import { levelOnSale, provincesFor } from '../sales/level-goods';
import { isGift, newGiftKey } from './gifts';

type Member = Awaited<ReturnType<Identity['directory']['get']>>;

export function memberRoutes(dependencies: Parts) {
  const { platform, messaging, identity, levels, grants, periods } = dependencies;
  const { directory } = identity;
  const { clock } = platform;

  async function withLevels(brand: string) {
    const [base] = await levels.of(brand);
    return async (member: Member) => {
      const current = inUse(await grants.of(member.mainAccountId ?? member.userId), clock.now());
      const levelName = current?.grant.levelName ?? base.name;
      return { ...member, levelName, endsAt: current?.endsAt ?? null };
    };
  }

  async function giftsLeftTo(accountId: number) {
    const left = periodsFrom(await grants.of(accountId), clock.now()).map(({ grant }) => grant);
    return [...new Set(left)].filter(isGift).map((gift) => ({ ...gift, key: gift.key ?? '' }));
  }

  async function stored({ brand, input }: { brand: Brand; input: { userId: number } }) {
    const withLevel = await withLevels(brand.id);
    const { phone, levelName, endsAt } = await withLevel(
      await directory.get(brand.id, input.userId),
    );
    const gifts = (await giftsLeftTo(input.userId)).map(
      (gift) => `${gift.levelName} ${gift.days} 天`,
    );
    return { about: phone, level: levelName, endsAt, gifts };
  }

  return [
    route(listMembers, async ({ brand, input }) => {
      const { total, items } = await directory.page(brand.id, input);
      return { total, items: await Promise.all(items.map(await withLevels(brand.id))) };
    }),

    route(getMember, async ({ brand, input: { userId } }) => {
      const withLevel = await withLevels(brand.id);
      const member = await withLevel(await directory.get(brand.id, userId));
      return {
        ...member,
        periods: await periods.of(member.mainAccountId ?? userId),
        gifts: await giftsLeftTo(userId),
        subAccounts: await directory.subAccountsOf(brand.id, userId),
      };
    }),

    route(
      giveLevel,
      async ({ brand, input: { userId, levelId, days, provinces: chosen } }) => {
        const { mainAccountId, status } = await directory.get(brand.id, userId);
        if (status === 'closed') throw new Refusal('conflict', '该账号已注销');
        if (mainAccountId) throw new Refusal('conflict', '子账号沿用主账号的等级，请赠送给主账号');
        const level = await levelOnSale(levels, brand.id, levelId);
        const provinces = chosen.length > 0 ? provincesFor(level, chosen) : null;
        const key = newGiftKey();
        await platform.transaction(async () => {
          await periods.grant({ accountId: userId, levelId, days, provinces, key });
          await messaging.send({
            key,
            topic: 'level-gift',
            userId,
            channel: 'inbox',
            title: `您获赠了 ${days} 天${level.name}`,
            body: '同时持有多个等级时，较高的先生效，其余顺延。',
          });
        });
      },
      stored,
    ),

    route(
      takeBackGift,
      async ({ brand, input: { userId, key } }) => {
        await directory.get(brand.id, userId);
        if (!(await giftsLeftTo(userId)).some((gift) => gift.key === key))
          throw new Refusal('notFound', '这笔赠送已用完或已收回');
        await periods.revoke(key);
      },
      stored,
    ),
  ];
}
