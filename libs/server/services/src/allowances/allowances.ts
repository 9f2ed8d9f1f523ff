import {
  allowance,
  getServiceFrequency,
  getServiceList,
  serviceForms,
  serviceKind,
  setServiceAllowance,
  type ServiceFrequency,
  type ServiceKind,
} from '@tw/contract-services';
import { Refusal, route, type Viewer } from '@tw/server-platform';
import { shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import { z } from 'zod';
import type { LowerLibs } from '../lower-libs';
import type { RequestsRepository } from '../requests/requests.repository';
import { defaultAllowance } from './default-allowances';

const byLevelId = z.record(z.string(), allowance);
const settingOf = (brand: string) => `services.allowances.${brand}`;

const startOfYear = (now: number) => startOfShanghaiDay(`${shanghaiDay(now).slice(0, 4)}-01-01`);

export function createAllowances(
  { platform, membership }: LowerLibs,
  requests: RequestsRepository,
) {
  const { settings, clock } = platform;

  async function ladderOf(brand: string) {
    const changed = await settings.get(settingOf(brand), byLevelId);
    return (await membership.levels(brand)).map(({ id, name, rank }) => ({
      levelId: id,
      levelName: name,
      allowance: changed?.[id] ?? defaultAllowance(rank),
    }));
  }

  async function frequenciesOf({ brand, accountId, level }: Viewer) {
    const ladder = await ladderOf(brand);
    const [own, ...higher] = ladder.slice(ladder.findIndex(({ levelId }) => levelId === level.id));
    const uses = await requests.usesSince(accountId, startOfYear(clock.now()));

    function frequencyOf(service: ServiceKind): ServiceFrequency {
      const limit = own?.allowance[service] ?? 0;
      const used = uses.get(service) ?? 0;
      const better = higher.find(({ allowance }) => allowance[service] > Math.max(limit, used));
      return { limit, used, left: Math.max(0, limit - used), moreWith: better?.levelName ?? null };
    }
    return Object.fromEntries(
      serviceKind.options.map((service) => [service, frequencyOf(service)]),
    ) as Record<ServiceKind, ServiceFrequency>;
  }

  async function assertLeft(viewer: Viewer, service: ServiceKind) {
    const { left, limit, moreWith } = (await frequenciesOf(viewer))[service];
    if (left > 0) return;
    const { name } = serviceForms[service];
    const cause =
      limit === 0 ? `${viewer.level.name}不含${name}` : `今年的 ${limit} 次${name}已用完`;
    throw new Refusal('conflict', moreWith ? `${cause}，升级到${moreWith}后可申请` : cause);
  }

  const routes = [
    route(getServiceList, async ({ viewer }) => ({
      services: serviceKind.options.map((service) => ({ service, ...serviceForms[service] })),
      levels: await ladderOf(viewer.brand),
    })),

    route(getServiceFrequency, ({ viewer }) => frequenciesOf(viewer)),

    route(
      setServiceAllowance,
      ({ viewer: { brand }, input: { levelId, allowance } }) =>
        platform.exclusively(settingOf(brand), async () => {
          if (!(await membership.levels(brand)).some(({ id }) => id === levelId))
            throw new Refusal('notFound', '会员等级不存在');
          const changed = await settings.get(settingOf(brand), byLevelId);
          await settings.set(settingOf(brand), { ...changed, [levelId]: allowance });
        }),
      async ({ viewer, input }) => {
        const level = (await ladderOf(viewer.brand)).find(
          ({ levelId }) => levelId === input.levelId,
        );
        return level && { about: level.levelName, allowance: level.allowance };
      },
    ),
  ];

  return { routes, assertLeft };
}
