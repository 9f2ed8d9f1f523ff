import { paths } from '@tw/contract';
import { isDeepStrictEqual } from 'node:util';
import { defineJob, handle, Refusal, type Principal, type RouteContext } from '@tw/server-platform';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import type { Stores } from '../stores';
import { createTermsRepository, type TermsText } from './terms.repository';

const noticeMs = 30 * dayMs;

const announce = defineJob<{ brand: string; version: number; effectiveAt: number }>(
  'identity.announce-terms',
);

type Visit = Pick<RouteContext, 'brand' | 'client'>;

export function createTerms({ platform, messaging, users }: Stores) {
  const { brands, clock, jobs } = platform;
  const repository = createTermsRepository(platform.tables());

  async function of(brand: string) {
    const versions = await repository.versionsOf(brand);
    const current = versions.findLast(
      ({ version, effectiveAt }) => version === 1 || effectiveAt <= clock.now(),
    );
    if (!current) throw new Error(`The brand ${brand} has no terms.`);
    return { current, upcoming: versions.find(({ version }) => version > current.version) ?? null };
  }

  async function accept(userId: number, version: number, { brand, client }: Visit) {
    if (version !== (await of(brand.id)).current.version)
      throw new Refusal('conflict', '服务条款已更新，请刷新页面后重新阅读');
    await repository.accept({ userId, version, acceptedAt: clock.now(), ip: client.ip });
  }

  return {
    of,
    accept,
    acceptancesOf: repository.acceptancesOf,

    /** An account that the operator made accepts at its first sign-in, whose form says so. */
    async acceptFirst(userId: number, visit: Visit) {
      if ((await repository.acceptancesOf(userId)).length === 0)
        await accept(userId, (await of(visit.brand.id)).current.version, visit);
    },

    async dueFrom({ userId, brand }: Principal) {
      const { current } = await of(brand);
      const accepted = (await repository.acceptancesOf(userId)).at(-1);
      return accepted && accepted.version < current.version ? current : null;
    },

    /** A copy is stored, so that a release can never change what members have accepted. */
    async seed() {
      for (const brand of brands.ids)
        if ((await repository.versionsOf(brand)).length === 0)
          await repository.add(brand, 1, (await brands.get(brand)).terms, clock.now());
    },

    publish: (brand: string, text: TermsText) =>
      platform.exclusively(`terms.${brand}`, async () => {
        const { current, upcoming } = await of(brand);
        if (upcoming)
          throw new Refusal(
            'conflict',
            `第 ${upcoming.version} 版将于 ${shanghaiDay(upcoming.effectiveAt)} 生效，之后才能发布下一版`,
            `version ${upcoming.version} is announced for ${shanghaiDay(upcoming.effectiveAt)}, so publish the next after that`,
          );
        if (text.title === current.title && isDeepStrictEqual(text.sections, current.sections))
          throw new Refusal('badInput', '内容与现行版本相同', 'these are the terms in force');
        // Before the first member there is nobody to give notice to.
        const waitMs = (await users.hasMembers(brand)) ? noticeMs : 0;
        const next = { brand, version: current.version + 1, effectiveAt: clock.now() + waitMs };
        await repository.add(brand, next.version, text, next.effectiveAt);
        if (waitMs > 0) await jobs.enqueue(announce, next);
        return next;
      }),

    announcement: handle(announce, async ({ brand, version, effectiveAt }) => {
      for (const { id } of await users.ofBrand(brand))
        await messaging.send({
          key: `terms.${version}.${id}`,
          topic: 'terms-change',
          userId: id,
          channel: 'inbox',
          title: '服务条款即将更新',
          body: `新版服务条款将于 ${shanghaiDay(effectiveAt)} 生效，请提前阅读。`,
          link: paths.terms,
        });
    }),
  };
}
