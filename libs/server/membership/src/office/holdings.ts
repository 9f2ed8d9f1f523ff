import type { Clock } from '@tw/server-platform';
import type { GrantsRepository } from '../periods/grants.repository';
import { periodsFrom } from '../periods/schedule';
import { isBought } from './gifts';

/** Each account of the brand that holds a level: when its last period ends, and whether it paid. */
export async function holdingsIn(grants: GrantsRepository, clock: Clock, brand: string) {
  const now = clock.now();
  return [...(await grants.byAccountIn(brand, now))].flatMap(([userId, held]) => {
    const left = periodsFrom(held, now);
    const last = left.at(-1);
    if (!last) return [];
    const bought = left.some(({ grant }) => isBought(grant));
    return { userId, levelName: last.grant.levelName, endsAt: last.endsAt, bought };
  });
}
