import { z } from 'zod';
import type { Settings } from '../store/settings';

const key = 'restores';

/** Whatever happened after `madeAt` is lost to a store that was restored `at`. Both are real times. */
const restores = z.array(z.object({ at: z.number(), madeAt: z.number() }));

/** Oldest first, with those of the stores that this one descends from. */
export const readRestores = async (settings: Settings) => (await settings.get(key, restores)) ?? [];

export async function recordRestore(settings: Settings, madeAt: string) {
  const restore = { at: Date.now(), madeAt: Date.parse(madeAt) };
  await settings.set(key, [...(await readRestores(settings)), restore]);
}
