/** Labels by number of days, today included. */
export const spans = { 1: '今天', 7: '近 7 天', 30: '近 30 天', 90: '近 90 天' };

export const daysOf = (span: string | undefined) =>
  span && Object.hasOwn(spans, span) ? Number(span) : undefined;
