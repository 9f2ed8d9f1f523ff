export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;
export const dayMs = 24 * hourMs;

// Shanghai has kept UTC+8 without daylight saving since 1991, so a fixed offset is exact.
const offsetMs = 8 * hourMs;

/** `2026-03-05T14:30:00+08:00` */
export const shanghaiIso = (instant: number) =>
  `${new Date(instant + offsetMs).toISOString().slice(0, 19)}+08:00`;

/** `2026-03-05` */
export const shanghaiDay = (instant: number) => shanghaiIso(instant).slice(0, 10);

/** `2026-03-05 14:30` */
export const shanghaiMinute = (instant: number) =>
  shanghaiIso(instant).slice(0, 16).replace('T', ' ');

/** Days since 1970-01-01 on Shanghai's calendar. */
export const shanghaiDayNumber = (instant: number) => Math.floor((instant + offsetMs) / dayMs);

/** The midnight that begins a `YYYY-MM-DD` day. */
export const startOfShanghaiDay = (day: string) => Date.parse(`${day}T00:00:00+08:00`);

export const addDays = (day: string, days: number) =>
  shanghaiDay(startOfShanghaiDay(day) + days * dayMs);

/** The midnight that begins a span of days whose last is today. */
export const startOfLastDays = (days: number, now: number) =>
  startOfShanghaiDay(shanghaiDay(now)) - (days - 1) * dayMs;
