import { provincesKept, type ServicePeriod } from '@tw/contract';
import { Refusal, type Platform } from '@tw/server-platform';
import { daysOf, provincesLeftOf, type Level } from '../levels/level';
import type { LevelsRepository } from '../levels/levels.repository';
import type { GrantsRepository, NewGrant } from './grants.repository';
import { inUse, periodsFrom, schedule, type Grant } from './schedule';

/** From a grant's first moment to its last, across any time that a higher level takes between. */
function spanOf<G extends Grant>(grants: readonly G[], wanted: G) {
  const parts = schedule(grants).filter(({ grant }) => grant === wanted);
  return {
    startTime: parts.at(0)?.startsAt ?? wanted.grantedAt,
    endTime: parts.at(-1)?.endsAt ?? wanted.grantedAt,
  };
}

export function createPeriods(
  platform: Platform,
  grants: GrantsRepository,
  levels: LevelsRepository,
) {
  const { clock } = platform;
  const alone = <T>(accountId: number, work: () => Promise<T>) =>
    platform.exclusively(`grants:${accountId}`, work);

  const keptOn = async (accountId: number, level: Pick<Level, 'rank'>) =>
    provincesKept(inUse(await grants.of(accountId), clock.now())?.grant, level);

  async function of(accountId: number): Promise<ServicePeriod[]> {
    const periods = periodsFrom(await grants.of(accountId), clock.now());
    return Promise.all(
      periods.map(async ({ grant, startsAt, endsAt }, index) => ({
        grantId: grant.id,
        levelId: grant.levelId,
        levelName: grant.levelName,
        rank: grant.rank,
        status: index === 0 ? ('01' as const) : ('02' as const),
        startTime: startsAt,
        endTime: endsAt,
        areaNames: grant.provinces,
        freeSlots: provincesLeftOf((await levels.get(grant.levelId)).rights, grant.provinces),
      })),
    );
  }

  return {
    of,
    keptOn,

    /** What is held may have grown since the order, so the grant can exceed its level's provinces. */
    grant: (grant: NewGrant) =>
      alone(grant.accountId, async () => {
        const kept = await keptOn(grant.accountId, await levels.get(grant.levelId));
        const provinces = grant.provinces && [...new Set([...kept, ...grant.provinces])];
        await grants.insert({ ...grant, provinces }, clock.now());
      }),

    addProvince: (accountId: number, grantId: number, province: string) =>
      alone(accountId, async () => {
        const period = (await of(accountId)).find((held) => held.grantId === grantId);
        if (!period) throw new Refusal('notFound', '这段服务期已结束');
        const { areaNames, freeSlots, levelName } = period;
        if (areaNames === null || areaNames.includes(province)) return;
        if (freeSlots === 0) throw new Refusal('conflict', `${levelName}的省份名额已用完`);
        await grants.setProvinces(grantId, [...areaNames, province]);
      }),

    revoke: (key: string) => grants.revoke(key, clock.now()),

    /** When a level would run if it were granted now. */
    async preview(accountId: number, level: Level) {
      const added: Grant = {
        levelId: level.id,
        rank: level.rank,
        grantedAt: clock.now(),
        days: daysOf(level),
        provinces: null,
        revokedAt: null,
      };
      return spanOf([...(await grants.of(accountId)), added], added);
    },

    async grantedUnder(accountId: number, key: string) {
      const held = await grants.of(accountId);
      const grant = held.find((candidate) => candidate.key === key);
      return grant && { levelName: grant.levelName, ...spanOf(held, grant) };
    },
  };
}

export type Periods = ReturnType<typeof createPeriods>;
