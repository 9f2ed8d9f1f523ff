import type { ServicePeriod } from '@tw/contract';
import type { Platform } from '@tw/server-platform';
import { daysOf, type Level } from '../levels/level';
import type { GrantsRepository, NewGrant } from './grants.repository';
import { periodsFrom, schedule, type Grant } from './schedule';

/** From a grant's first moment to its last, across any time that a higher level takes between. */
function spanOf<G extends Grant>(grants: readonly G[], wanted: G) {
  const parts = schedule(grants).filter(({ grant }) => grant === wanted);
  return {
    startTime: parts.at(0)?.startsAt ?? wanted.grantedAt,
    endTime: parts.at(-1)?.endsAt ?? wanted.grantedAt,
  };
}

export function createPeriods(platform: Platform, grants: GrantsRepository) {
  const { clock } = platform;
  return {
    grant: (grant: NewGrant) => grants.insert(grant, clock.now()),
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

    async of(accountId: number): Promise<ServicePeriod[]> {
      const periods = periodsFrom(await grants.of(accountId), clock.now());
      return periods.map(({ grant, startsAt, endsAt }, index) => ({
        levelId: grant.levelId,
        levelName: grant.levelName,
        rank: grant.rank,
        status: index === 0 ? '01' : '02',
        startTime: startsAt,
        endTime: endsAt,
        areaNames: grant.provinces,
      }));
    },
  };
}

export type Periods = ReturnType<typeof createPeriods>;
