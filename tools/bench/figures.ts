import type { Installation } from '@tw/installation';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, sum } from '@tw/vocabulary';

export type Table = Record<string, Record<string, number | string>>;

export const rounded = (value: number) =>
  Number(value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0));

export const p50 = (values: number[]) => rounded(median(values));

/** By nearest rank, so of fewer than 20 values it is the largest. */
export const p95 = (values: number[]) =>
  rounded(values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1] ?? NaN);

export const geometricMean = (values: number[]) =>
  rounded(Math.exp(sum(values.map(Math.log)) / values.length));

export async function timed<Result>(work: () => Result | Promise<Result>) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

export async function cpuSeconds<Result>(
  work: () => Result | Promise<Result>,
): Promise<[Result, number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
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

/** Waits for a command to end, and gives its last usage with its outcome. */
export async function watched(command: ReturnType<Installation['launch']>) {
  const start = performance.now();
  let usage = { cpuSeconds: 0, peakMb: 0 };
  for (; command.isRunning(); await sleep(50)) usage = usageOf(command.pid) ?? usage;
  const seconds = (performance.now() - start) / 1000;
  const { exitCode, stdout, stderr } = await command.ended;
  if (exitCode !== 0) throw new Error(`The command failed: ${stderr}${stdout.slice(0, 2000)}`);
  return { stdout, seconds, ...usage };
}
