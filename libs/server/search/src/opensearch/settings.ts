import { readEnvironment, type Environment } from '@tw/server-platform';
import { z } from 'zod';

const whole = z.coerce.number('must be a number').int();

const variables = z.object({
  /** The nodes, with commas between. An address may carry a user and a password. */
  OPENSEARCH_URL: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .pipe(z.array(z.url({ protocol: /^https?$/, error: 'must begin with http:// or https://' })))
    .optional(),
  OPENSEARCH_INDEX: z
    .string()
    .regex(/^[a-z\d][a-z\d_-]{0,99}$/, 'must be lower-case letters, digits, - and _')
    .default('notices'),
  OPENSEARCH_SHARDS: whole.min(1).max(1024).default(1),
  OPENSEARCH_REPLICAS: whole.min(0).max(16).default(0),
});

/** Absent unless the operator has named a cluster. */
export function readSettings(env: Environment) {
  const set = readEnvironment(variables, env);
  return (
    set.OPENSEARCH_URL && {
      nodes: set.OPENSEARCH_URL,
      name: set.OPENSEARCH_INDEX,
      shards: set.OPENSEARCH_SHARDS,
      replicas: set.OPENSEARCH_REPLICAS,
    }
  );
}

export type Settings = NonNullable<ReturnType<typeof readSettings>>;
