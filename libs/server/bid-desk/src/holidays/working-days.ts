import { addDays } from '@tw/vocabulary';

/** Days as `YYYY-MM-DD`. */
export interface YearDays {
  holidays: string[];
  /** The Saturdays and Sundays that are worked in exchange. */
  workdays: string[];
}

/** A day that was reached by counting. It is an estimate where it passed a year with unknown holidays. */
export interface CountedDay {
  day: string;
  estimate: boolean;
}

export const yearOf = (day: string) => Number(day.slice(0, 4));
export const isWeekend = (day: string) => new Date(day).getUTCDay() % 6 === 0;

/** The mainland's working days. In a year that is not given, every weekday counts as one. */
export function workingDaysOf(years: ReadonlyMap<number, YearDays>) {
  const holidays = new Set([...years.values()].flatMap((year) => year.holidays));
  const workdays = new Set([...years.values()].flatMap((year) => year.workdays));
  const isWorked = (day: string) => workdays.has(day) || !(isWeekend(day) || holidays.has(day));

  /** The first day is not counted. A negative count goes back. */
  function after(from: string, count: number): CountedDay {
    let [day, estimate, left] = [from, false, Math.abs(count)];
    while (left > 0) {
      day = addDays(day, Math.sign(count));
      estimate ||= !years.has(yearOf(day));
      if (isWorked(day)) left--;
    }
    return { day, estimate };
  }

  return {
    isWorked,
    isHoliday: (day: string) => holidays.has(day),
    after,
    onOrAfter: (day: string) => after(addDays(day, -1), 1),
  };
}

export type WorkingDays = ReturnType<typeof workingDaysOf>;
