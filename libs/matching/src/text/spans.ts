import type { Span } from '@tw/vocabulary';

/** The same stretches in order, with those that overlap or touch joined. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** What is left of a text of this length around ordered spans: one stretch more than there are spans. */
export function spansBetween(spans: readonly Span[], length: number): Span[] {
  return [...spans, { start: length }].map(({ start }, index) => ({
    start: spans[index - 1]?.end ?? 0,
    end: start,
  }));
}
