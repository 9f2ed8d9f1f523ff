import { paths } from '@tw/contract';
import { readEnvironment, type Environment } from '@tw/server-platform';
import { z } from 'zod';

const ownTargets: string[] = [paths.purchase];

const variables = z.object({
  HOP_ORIGINS: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .pipe(z.array(z.url({ protocol: /^https?$/, error: 'must be http(s) addresses' })))
    .transform((urls) => urls.map((url) => new URL(url).origin))
    .default([]),
});

/** Gives the test of whether the hop may lead to an address. */
export function readHopTargets(env: Environment) {
  const { HOP_ORIGINS } = readEnvironment(variables, env);
  return (url: string) =>
    ownTargets.includes(url.split('?')[0] ?? '') ||
    (/^https?:\/\//i.test(url) && URL.canParse(url) && HOP_ORIGINS.includes(new URL(url).origin));
}
