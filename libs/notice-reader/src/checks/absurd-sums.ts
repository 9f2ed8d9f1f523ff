import type { DoubtField, NoticeFacts } from '@tw/contract';

const yi = 1e10;
const smallestFen = 100_00;
const largestProjectFen = 10_000 * yi;
const largestWorksFen = 500 * yi;

/** The one rule for a sum that no contract can have. Every total, order and ranking relies on it. */
export function isAbsurd(fen: number, field: DoubtField, { kind }: Pick<NoticeFacts, 'kind'>) {
  if (field === 'depositFen' && fen === 0) return false;
  const isProject = field === 'estimateFen' || kind === 'other';
  return fen < smallestFen || fen >= (isProject ? largestProjectFen : largestWorksFen);
}
