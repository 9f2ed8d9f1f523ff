import { call, forDataEditors } from '@tw/contract';
import { z } from 'zod';

const path = '/workbench/backend/sources/{name}/owed';
const input = z.object({ name: z.string().max(40) });
const count = z.number().int();

export const getOwed = call({
  ...forDataEditors,
  method: 'GET',
  path,
  summary: 'The first pages and the lists that a source has yet to read, and its last 14 days',
  input,
  output: z.object({
    pages: z.array(
      z.object({
        url: z.string(),
        title: z.string(),
        attempts: count,
        problem: z.string().nullable().describe('Null until it has been tried'),
      }),
    ),
    lists: z.array(z.object({ name: z.string(), problem: z.string() })),
    days: z.array(
      z.object({
        day: z.string(),
        isWorked: z.boolean(),
        found: count,
        total: count.nullable().describe("The site's own count"),
        usual: count.nullable().describe('On this weekday'),
        isThin: z.boolean(),
      }),
    ),
  }),
});
export type Owed = z.output<typeof getOwed.output>;

export const writeOffOwed = call({
  ...forDataEditors,
  method: 'DELETE',
  path,
  summary: 'Gives up what a source owes. The notices stay as they are',
  audit: 'source.writeOff',
  input,
});
