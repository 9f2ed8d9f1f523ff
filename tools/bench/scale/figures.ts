import { sum } from '@tw/contract';
import { readFileSync } from 'node:fs';

export type Table = Record<string, Record<string, number | string>>;

export const rounded = (value: number) =>
  Number(value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0));

/** By nearest rank, so with fewer than 20 values the 95th is the largest. */
const percentile = (values: number[], share: number) =>
  rounded(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN);
export const p50 = (values: number[]) => percentile(values, 0.5);
export const p95 = (values: number[]) => percentile(values, 0.95);

export const geometricMean = (values: number[]) =>
  rounded(Math.exp(sum(values.map(Math.log)) / values.length));

export async function timed<Result>(work: () => Result | Promise<Result>) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

const ticksASecond = 100;

/** What a running process has used so far, with all its threads. Undefined once it has ended. */
export function usageOf(pid: number | undefined) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /, '')
      .split(' ');
    const peakKb = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    if (!peakKb) return undefined;
    return {
      cpuSeconds: (Number(stat[11]) + Number(stat[12])) / ticksASecond,
      peakMb: Math.round(Number(peakKb) / 1024),
    };
  } catch {
    return undefined;
  }
}
