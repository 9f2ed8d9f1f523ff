import { call } from '@tw/contract';
import { day, id, instant, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';

export const mostApiKeys = 5;

const apiKey = z.object({
  id,
  name: z.string(),
  /** The key's first characters, by which its owner tells it from the others. */
  prefix: z.string(),
  createdAt: instant,
  lastUsedAt: instant.nullable(),
});
export type ApiKey = z.output<typeof apiKey>;

export const listApiKeys = call({
  method: 'GET',
  path: '/workbench/api/api-keys',
  summary: "The member's keys for the open API",
  access: 'member',
  output: z.array(apiKey),
});

export const createApiKey = call({
  method: 'POST',
  path: '/workbench/api/api-keys',
  summary: 'Makes a key. Its secret is in this reply and nowhere else',
  access: 'member',
  right: 'api',
  input: z.object({
    name: requiredLine('密钥名称', 30),
  }),
  output: z.object({ id, secret: z.string() }),
});

export const revokeApiKey = call({
  method: 'DELETE',
  path: '/workbench/api/api-keys/{id}',
  summary: 'Revokes a key, whatever the level',
  access: 'member',
  input: z.object({ id }),
});

export const getApiUsage = call({
  method: 'GET',
  path: '/workbench/api/api-usage',
  summary: "The account's calls to the open API, today and on each of the last 30 days with any",
  access: 'member',
  output: z.object({
    limit: z.number().int(),
    usedToday: z.number().int(),
    days: z.array(z.object({ day, calls: z.number().int() })),
  }),
});
