import type { Evidence, Span } from '@tw/vocabulary';
import type { Found } from './found';

/** Collects where each fact was read, as the facts are put together. */
export function createEvidence() {
  const spans: Evidence[] = [];
  const places = new Map<unknown, Span>();

  /** A value read from the title has an empty span, and leaves no evidence. */
  function mark(field: string, span: Span | null) {
    if (span && span.end > span.start) spans.push({ field, start: span.start, end: span.end });
  }

  return {
    mark,
    cite<Value>(field: string, found: Found<Value> | null | undefined): Value | null {
      mark(field, found ?? null);
      if (found && typeof found.value === 'number' && !places.has(found.value))
        places.set(found.value, found);
      return found ? found.value : null;
    },
    citeAll: <Value>(field: string, all: Found<Value>[]): Value[] =>
      all.map((found) => {
        mark(field, found);
        return found.value;
      }),
    /** Where a time or a sum was first read. */
    placeOf: (value: number) => places.get(value),
    inOrder: () => spans.toSorted((a, b) => a.start - b.start),
  };
}

export type EvidenceLog = ReturnType<typeof createEvidence>;
