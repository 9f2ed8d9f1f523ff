import { startSearch } from '@tw/server-search/testing';
import { createIntake } from '../intake';

/** Pauses take no time here; `waits` lists those that were asked for. */
export async function startIntake(options?: Parameters<typeof startSearch>[0]) {
  const lower = await startSearch(options);
  const waits: number[] = [];
  async function wait(ms: number, signal?: AbortSignal) {
    signal?.throwIfAborted();
    waits.push(ms);
  }
  return { ...lower, waits, intake: await lower.mount(createIntake({ ...lower, wait })) };
}
