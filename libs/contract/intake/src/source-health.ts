import { call, forDataEditors } from '@tw/contract';
import { instant } from '@tw/vocabulary';
import { z } from 'zod';

/** `stalled` no longer gets through its runs; `quiet` gets through them and finds nothing new. */
export const sourceCondition = z.enum([
  'off',
  'starting',
  'healthy',
  'troubled',
  'stalled',
  'quiet',
]);
export type SourceCondition = z.output<typeof sourceCondition>;

export const sourceHealth = z.object({
  name: z.string(),
  label: z.string(),
  /** Its address or its folder. */
  place: z.string(),
  everyMinutes: z.number().int(),
  quietHours: z.number().int(),
  condition: sourceCondition,
  running: z.boolean(),
  lastRunAt: instant.nullable(),
  lastSuccessAt: instant.nullable(),
  lastNewAt: instant.nullable(),
  nextRunAt: instant,
  /** Pages that could not be read, and lists that were not read whole. */
  owed: z.object({ pages: z.number().int(), lists: z.number().int() }),
  /** What stands against it. */
  fault: z.object({ summary: z.string(), detail: z.string() }).nullable(),
});
export type SourceHealth = z.output<typeof sourceHealth>;

const path = '/workbench/backend/sources';
const name = z.string().max(40);

export const listSourceHealth = call({
  ...forDataEditors,
  method: 'GET',
  path,
  summary: 'Each collector and watched folder with its health',
  output: z.object({
    sources: z.array(sourceHealth),
  }),
});

export const switchSource = call({
  ...forDataEditors,
  method: 'PUT',
  path: `${path}/{name}/enabled`,
  summary: 'Turns a source off, or on, which also makes its next run due now',
  audit: 'source.switch',
  input: z.object({ name, enabled: z.boolean() }),
});
