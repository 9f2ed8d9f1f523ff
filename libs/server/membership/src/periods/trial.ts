import { createHmac, randomBytes } from 'node:crypto';
import { OperatorError, readEnvironment, type Environment } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { z } from 'zod';
import type { LevelsRepository } from '../levels/levels.repository';
import type { Parts } from '../parts';
import { createTrialClaimsRepository } from './trial-claims.repository';

const claimKeptMs = 365 * dayMs;

const variables = z.object({
  TRIAL_LEVEL: z.string().trim().optional(),
  TRIAL_DAYS: z.coerce.number('must be a number').int().min(1).max(365).default(7),
});

/** What a new account of the brand is given, if anything. `<BRAND>_NAME` stands before `NAME`. */
async function trialOf(env: Environment, levels: LevelsRepository, brand: string) {
  const setting = (name: string) => env[`${brand.toUpperCase()}_${name}`] ?? env[name];
  const { TRIAL_LEVEL: name, TRIAL_DAYS: days } = readEnvironment(variables, {
    TRIAL_LEVEL: setting('TRIAL_LEVEL'),
    TRIAL_DAYS: setting('TRIAL_DAYS'),
  });
  if (!name) return undefined;

  const [, ...paid] = await levels.of(brand);
  const level = paid.find((candidate) => candidate.name === name);
  if (level) return { levelId: level.id, days };
  const names = paid.map((candidate) => candidate.name).join(', ');
  throw new OperatorError(`A setting is wrong (TRIAL_LEVEL: must be one of ${names}).`);
}

export function createTrials({ platform, identity, levels, periods }: Parts) {
  const { env, clock, settings } = platform;
  const claims = createTrialClaimsRepository(platform.tables());

  /** A claim outlives its account, so it does not hold the number itself. */
  async function hashOf(brand: string, phone: string) {
    const key = await settings.once('trial-key', z.string(), () => randomBytes(32).toString('hex'));
    return createHmac('sha256', key).update(`${brand}.${phone}`).digest('hex');
  }

  return {
    checkSettings: (brand: string) => trialOf(env, levels, brand),

    async give({ userId, brand }: { userId: number; brand: string }) {
      const trial = await trialOf(env, levels, brand);
      const user = trial && (await identity.principalOf(userId));
      if (!trial || user?.accountId !== userId || user.staffRoles.length > 0) return;

      const numberHash = await hashOf(brand, (await identity.profileOf(userId)).phone);
      await platform.transaction(async () => {
        if (await claims.insert({ numberHash, userId, claimedAt: clock.now() }))
          await periods.grant({ ...trial, accountId: userId });
      });
    },

    removeOldClaims: () => claims.removeBefore(clock.now() - claimKeptMs),
  };
}

export type Trials = ReturnType<typeof createTrials>;
