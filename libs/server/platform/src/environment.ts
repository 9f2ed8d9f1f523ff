import type { z } from 'zod';
import { OperatorError } from './operator-error';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Reads a lib's own settings. A blank one counts as unset, and a bad one is named but never echoed. */
export function readEnvironment<Schema extends z.ZodType>(
  schema: Schema,
  env: Environment,
): z.output<Schema> {
  const set = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const result = schema.safeParse(set);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new OperatorError(`A setting is wrong (${faults.join('; ')}).`);
}
