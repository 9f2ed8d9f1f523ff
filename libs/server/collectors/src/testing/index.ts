import { startIntake } from '@tw/server-intake/testing';
import { createCollectors } from '../collectors';

export { startLocalSite } from './local-site';

/** Pauses take no time here; `waits` lists those that were asked for. */
export async function startCollectors(options?: Parameters<typeof startIntake>[0]) {
  const lower = await startIntake(options);
  const waits: number[] = [];
  async function wait(ms: number, signal?: AbortSignal) {
    signal?.throwIfAborted();
    waits.push(ms);
  }
  return { ...lower, waits, collectors: await lower.mount(createCollectors({ ...lower, wait })) };
}
