import { formatDayRanges, type HolidayYear, type HolidayYearDraft } from '@tw/contract-bid-desk';
import { defineJob, Refusal, type Platform } from '@tw/server-platform';
// The package's functions read the machine's time zone and do not say which years they know.
import { grouped, shanghaiDay } from '@tw/vocabulary';
import packaged from 'chinese-days/dist/chinese-days.json';
import { z } from 'zod';
import { parseDayList } from './day-list';
import { isWeekend, workingDaysOf, yearOf, type YearDays } from './working-days';

export const holidaysChanged = defineJob('bid-desk.apply-holidays');

const key = 'bid-desk.holidays';
const days = z.array(z.string());
const stored = z.array(z.tuple([z.number(), z.object({ holidays: days, workdays: days })]));

const byYear = (named: object) => grouped(Object.keys(named).sort(), yearOf);
const packagedWorkdays = byYear(packaged.workdays);
const builtIn = new Map<number, YearDays>([
  ...[...byYear(packaged.holidays)].map(([year, holidays]): [number, YearDays] => [
    year,
    { holidays, workdays: packagedWorkdays.get(year) ?? [] },
  ]),
  // 国办发明电〔2026〕10号, which the package does not have yet.
  [
    2027,
    daysOf({
      year: 2027,
      holidays:
        '1月1日至3日，2月5日至13日，4月3日至5日，5月1日至5日，6月9日，9月15日，10月1日至7日',
      workdays: '1月31日，2月14日，5月8日，9月26日，10月9日',
    }),
  ],
]);

function daysOf(draft: HolidayYearDraft): YearDays {
  const holidays = parseDayList(draft.holidays, draft.year);
  const workdays = parseDayList(draft.workdays, draft.year);
  if (holidays.length === 0) throw new Refusal('badInput', '请填写放假日期');
  for (const day of workdays) {
    if (holidays.includes(day)) throw new Refusal('badInput', `${day} 不能既放假又上班`);
    if (!isWeekend(day)) throw new Refusal('badInput', `调休上班日 ${day} 不是周六或周日`);
  }
  return { holidays, workdays };
}

/** A year that the operator has entered stands before the built-in one. */
export function createHolidays({ settings, exclusively, jobs, clock }: Platform) {
  const entered = async () => new Map(await settings.get(key, stored));

  const change = (edit: (years: Map<number, YearDays>) => unknown) =>
    exclusively(key, async () => {
      const years = await entered();
      edit(years);
      await settings.set(key, [...years]);
      await jobs.enqueue(holidaysChanged, null);
    });

  return {
    workingDays: async () => workingDaysOf(new Map([...builtIn, ...(await entered())])),
    save: (draft: HolidayYearDraft) => change((years) => years.set(draft.year, daysOf(draft))),
    remove: (year: number) => change((years) => years.delete(year)),

    /** The cards' dates are stored, so they must follow a version that knows more years. */
    applyBuiltIn: () =>
      exclusively(key, async () => {
        const latest = Math.max(...builtIn.keys());
        if ((await settings.get(`${key}.applied`, z.number())) === latest) return;
        await settings.set(`${key}.applied`, latest);
        await jobs.enqueue(holidaysChanged, null);
      }),

    /** A year's days as the form takes them. */
    async asWritten(year: number) {
      const { holidays = [], workdays = [] } =
        (await entered()).get(year) ?? builtIn.get(year) ?? {};
      return {
        about: `${year} 年`,
        holidays: formatDayRanges(holidays, year),
        workdays: formatDayRanges(workdays, year),
      };
    },

    async list(): Promise<HolidayYear[]> {
      const own = await entered();
      const current = yearOf(shanghaiDay(clock.now()));
      const shown = new Set([current - 1, current, current + 1, ...own.keys()]);
      return [...shown]
        .sort((a, b) => b - a)
        .map((year) => ({
          year,
          source: own.has(year) ? 'operator' : builtIn.has(year) ? 'builtIn' : 'missing',
          ...(own.get(year) ?? builtIn.get(year) ?? { holidays: [], workdays: [] }),
        }));
    },
  };
}

export type Holidays = ReturnType<typeof createHolidays>;
