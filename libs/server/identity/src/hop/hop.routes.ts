import { beginHop, completeHop } from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import { z } from 'zod';
import type { Parts } from '../parts';
import { addressOf } from '../secrets/attempts';
import { newToken } from '../secrets/tokens';
import { newKeyPair, openHop } from './hop-cipher';

const keyPair = z.object({ publicKey: z.string(), privateKey: z.string() });

export function hopRoutes({ platform, tickets, accounts, attempts, mayHopTo }: Parts) {
  const keysOf = (brand: string) =>
    platform.settings.once(`hop-keys.${brand}`, keyPair, newKeyPair);

  return [
    route(beginHop, async ({ viewer: { userId, brand }, input: { url } }) => {
      if (!mayHopTo(url)) throw new Refusal('forbidden', '该地址不在允许跳转的范围内');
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
