import { OperatorError, readEnvironment, type Environment } from '@tw/server-platform';
import { z } from 'zod';
import type { LevelsRepository } from '../levels/levels.repository';

const variables = z.object({
  TRIAL_LEVEL: z.string().trim().optional(),
  TRIAL_DAYS: z.coerce.number('must be a number').int().min(1).max(365).default(7),
});

/** What a new account of the brand is given, if anything. `<BRAND>_NAME` stands before `NAME`. */
export async function trialOf(env: Environment, levels: LevelsRepository, brand: string) {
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
