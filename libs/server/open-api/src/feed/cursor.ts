import type { Platform } from '@tw/server-platform';

type Restores = Platform['restores'];

/** A store begins a new life with each restore. */
const lifeAfter = (restores: Restores) => restores.at(-1)?.at ?? 0;

/** The time is the real one, as a backup's is, even where a demo has shifted the clock. */
export const cursorAt = (place: number, restores: Restores) =>
  [place, lifeAfter(restores), Date.now()].join('-');

/** Nothing where the cursor was given out after the backup that this store was restored from. */
export function placeOf(cursor: string, restores: Restores) {
  const [place = 0, life = 0, givenAt = Infinity] = cursor.split('-').map(Number);
  if (place === 0 || life === lifeAfter(restores)) return place;
  const ending = restores.find((_, before) => lifeAfter(restores.slice(0, before)) === life);
  return ending && givenAt < ending.madeAt ? place : undefined;
}
