import { beginHop, completeHop, minuteMs } from '@tw/contract';
import { readEnvironment, Refusal, route } from '@tw/server-platform';
import { z } from 'zod';
import type { Parts } from '../parts';
import { addressOf } from '../secrets/attempts';
import { newToken } from '../secrets/tokens';
import { newKeyPair, openHop } from './hop-cipher';

const ownTargets = ['/pay/standard'];
const keyPair = z.object({ publicKey: z.string(), privateKey: z.string() });

const variables = z.object({
  HOP_ORIGINS: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .pipe(z.array(z.url({ protocol: /^https?$/, error: 'must be http(s) addresses' })))
    .transform((urls) => urls.map((url) => new URL(url).origin))
    .default([]),
});

export function hopRoutes({ platform, tickets, accounts, attempts }: Parts) {
  const { HOP_ORIGINS } = readEnvironment(variables, platform.env);
  const keysOf = (brand: string) =>
    platform.settings.once(`hop-keys.${brand}`, keyPair, newKeyPair);

  const isAllowed = (url: string) =>
    ownTargets.includes(url.split('?')[0] ?? '') ||
    (/^https?:\/\//i.test(url) && URL.canParse(url) && HOP_ORIGINS.includes(new URL(url).origin));

  return [
    route(beginHop, async ({ viewer: { userId, brand }, input: { url } }) => {
      if (!isAllowed(url)) throw new Refusal('forbidden', '该地址不在允许跳转的范围内');
      await attempts.spend('hopByUser', userId);
      const { publicKey } = await keysOf(brand);
      const payload = { url, userId, timestamp: platform.clock.now(), ticket: newToken() };
      // Anyone can encrypt to a public key: the ticket proves that this server issued the payload.
      await tickets.put(`hop.${brand}.${payload.ticket}`, JSON.stringify(payload), minuteMs);
      return { payload, publicKey };
    }),

    route(completeHop, async ({ brand, input, client }) => {
      await attempts.spend('hopByAddress', addressOf(client));
      const payload = openHop((await keysOf(brand.id)).privateKey, input);
      const issued = payload && (await tickets.take(`hop.${brand.id}.${payload.ticket}`));
      if (
        !payload ||
        issued !== JSON.stringify(payload) ||
        !(await accounts.principalOf(payload.userId))
      )
        throw new Refusal('badInput', '跳转已失效，请回到工作台重新打开');
      return payload;
    }),
  ];
}
