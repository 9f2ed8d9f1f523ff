import { getApiUsage } from '@tw/contract-open-api';
import { readEnvironment, Refusal, route, type Platform, type Route } from '@tw/server-platform';
import { dayMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import { z } from 'zod';
import type { Tables } from '../open-api.migrations';
import { createUsesRepository } from './uses.repository';

const daysKept = 30;

const settings = z.object({
  OPEN_API_CALLS_PER_DAY: z.coerce.number().int().min(1).max(1e9).default(10_000),
});

export function createUsage({ clock, env, tables }: Platform) {
  const db = tables<Tables>();
  const { OPEN_API_CALLS_PER_DAY: limit } = readEnvironment(settings, env);
  const uses = createUsesRepository(db);
  const firstDay = () => shanghaiDay(clock.now() - (daysKept - 1) * dayMs);
  const of = (accountId: number) => uses.since(accountId, firstDay());

  /** The route, at the price of one call from the account's daily quota. */
  const metered = ({ call, handle }: Route) =>
    route({ ...call, access: 'key' }, async (context) => {
      const { viewer, setHeader } = context;
      const now = clock.now();
      const today = shanghaiDay(now);
      const used = await uses.add(viewer.accountId, today, limit);
      setHeader('x-quota-limit', String(limit));
      setHeader('x-quota-remaining', String(limit - (used ?? limit)));
      if (used !== undefined) return handle(context);
      setHeader('retry-after', String(Math.ceil((startOfShanghaiDay(today) + dayMs - now) / 1000)));
      throw new Refusal('tooMany', `今日 ${limit} 次调用额度已用完，北京时间 0 点恢复`);
    });

  const usageRoute = route(getApiUsage, async ({ viewer }) => {
    const days = await of(viewer.accountId);
    const today = days.find(({ day }) => day === shanghaiDay(clock.now()));
    return { limit, usedToday: today?.calls ?? 0, days };
  });

  return {
    routes: [usageRoute],
    metered,
    of,
    erase: uses.erase,
    removeOld: () => uses.removeBefore(firstDay()),
  };
}
