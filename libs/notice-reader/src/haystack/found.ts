import type { Span } from '@tw/vocabulary';

/** A value, and where in the body it was read. */
export interface Found<Value> extends Span {
  value: Value;
}

/** Spreading a span into a literal is many times slower, and reading does this all the time. */
export const placed = <Value>(value: Value, { start, end }: Span): Found<Value> => ({
  value,
  start,
  end,
});

/** A value that no passage of the body gave, such as one from the title. */
export const unplaced = <Value>(value: Value): Found<Value> => ({ value, start: 0, end: 0 });
