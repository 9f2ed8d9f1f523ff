import { startIntake } from '@tw/server-intake/testing';
import days from 'chinese-days/dist/chinese-days.json';
import { createCollectors } from '../collectors';

export { startLocalSite } from './local-site';

const isHoliday = (day: string) => day in days.holidays;
const isWorked = (day: string) =>
  day in days.workdays || !(isHoliday(day) || new Date(day).getUTCDay() % 6 === 0);
const calendar = async () => ({ isHoliday, isWorked });

/** Pauses take no time here; `waits` lists those that were asked for. */
export async function startCollectors(
  options?: Parameters<typeof startIntake>[0] & { wait?(ms: number): unknown },
) {
  const lower = await startIntake(options);
  const waits: number[] = [];
  async function wait(ms: number, signal?: AbortSignal) {
    signal?.throwIfAborted();
    waits.push(ms);
    await options?.wait?.(ms);
  }
  return {
    ...lower,
    waits,
    collectors: await lower.mount(createCollectors({ ...lower, wait, calendar })),
  };
}
