import type { Evidence, Span } from '@tw/contract';
import type { Found } from './found';

/** Collects where each fact was read, as the facts are put together. */
export function createEvidence() {
  const spans: Evidence[] = [];

  /** A value read from the title has an empty span, and leaves no evidence. */
  function mark(field: string, span: Span | null) {
    if (span && span.end > span.start) spans.push({ field, start: span.start, end: span.end });
  }

  return {
    mark,
    cite<Value>(field: string, found: Found<Value> | null | undefined): Value | null {
      mark(field, found ?? null);
      return found ? found.value : null;
    },
    citeAll: <Value>(field: string, all: Found<Value>[]): Value[] =>
      all.map((found) => {
        mark(field, found);
        return found.value;
      }),
    inOrder: () => spans.toSorted((a, b) => a.start - b.start),
  };
}

export type EvidenceLog = ReturnType<typeof createEvidence>;
