import type { GateCheck, GateResult } from '@tw/vocabulary';

const bestFirst: GateResult[] = ['met', 'unknown', 'failed'];
export const rankOf = (result: GateResult) => bestFirst.indexOf(result);

/** Null is what nobody can tell. */
export const check = (asks: string, holds: boolean | null, has: string): GateCheck => ({
  asks,
  result: holds === null ? 'unknown' : holds ? 'met' : 'failed',
  has,
});

export const notEntered = (asks: string) => check(asks, null, '未登记');

export const unreadChecks = (unread: string[]) =>
  unread.map((words) => check(words, null, '请人工核对'));

export const worstOf = (checks: Pick<GateCheck, 'result'>[]) =>
  bestFirst.findLast((result) => checks.some((one) => one.result === result)) ?? 'met';

/** The candidates with their results, the one that comes nearest to the gate first. */
export function nearestFirst(candidates: { name: string; checks: GateCheck[] }[]) {
  const distance = (checks: GateCheck[]) =>
    checks.reduce((sum, { result }) => sum + rankOf(result), 0);
  return candidates
    .map((one) => ({ ...one, result: worstOf(one.checks) }))
    .sort((a, b) => rankOf(a.result) - rankOf(b.result) || distance(a.checks) - distance(b.checks));
}
