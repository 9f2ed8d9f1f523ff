import { resolve } from 'node:path';
import { z } from 'zod';
import { readEnvironment, type Environment } from './environment';

const networks = z
  .string()
  .transform((list) => list.split(',').map((entry) => entry.trim()))
  .pipe(
    z.array(
      z.union(
        [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.literal('loopback')],
        'must be addresses or ranges',
      ),
    ),
  );

const variables = z.object({
  DATA_DIR: z
    .string()
    .default('./data')
    .transform((folder) => resolve(folder)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must begin with postgres://')
    .optional(),
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number('must be a number').int().min(1).max(65_534).default(8080),
  /** The addresses or ranges of the proxies whose X-Forwarded-For is believed, with commas between. */
  TRUST_PROXY: networks.optional(),
  /** The parts of the server's own network that a source entered in the back office may reach. */
  SOURCES_ALLOW_NETWORKS: networks.default([]),
  /** Metrics have a port of their own, so that no proxy in front of a brand can pass them on. */
  METRICS_PORT: z.coerce.number('must be a number').int().min(1).max(65_535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  UPGRADE_BACKUP: z.enum(['on', 'off']).default('on'),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export const readConfig = (env: Environment) => readEnvironment(variables, env);

export type Config = z.output<typeof variables>;
