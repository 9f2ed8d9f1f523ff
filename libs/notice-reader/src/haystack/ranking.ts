import { addTo } from '@tw/vocabulary';
import type { Found } from './found';

export interface Ranked<Value> extends Found<Value> {
  score: number;
}

const repeatBonus = 0.3;
const mostRepeats = 3;

/** The candidate with the best label. Being said again helps a little, and the first wins a tie. */
export function best<Value>(candidates: Ranked<Value>[]): Found<Value> | null {
  if (candidates.length < 2) return candidates[0] ?? null;
  const counts = new Map<Value, number>();
  for (const { value } of candidates) addTo(counts, value);
  const total = ({ value, score }: Ranked<Value>) =>
    score + repeatBonus * Math.min(counts.get(value) ?? 0, mostRepeats);
  return candidates.reduce((top, next) =>
    (total(next) - total(top) || top.start - next.start) > 0 ? next : top,
  );
}
