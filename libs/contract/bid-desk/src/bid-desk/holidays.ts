import { call, edit, forDataEditors } from '@tw/contract';
import { z } from 'zod';

const path = '/workbench/backend/holidays';

const year = z.number().int().min(2004, '年份不能早于 2004').max(2100, '年份不能晚于 2100');

/** Days and ranges, apart by commas or white space: `2027-01-01~2027-01-03, 2027-04-05`. */
const days = z.string().trim().max(2000, '日期列表不能超过 2000 个字符');

export const holidayYearDraft = z.object({
  year,
  holidays: days.min(1, '请填写放假日期'),
  /** The Saturdays and Sundays that are worked in exchange. */
  workdays: days.default(''),
});
export type HolidayYearDraft = z.output<typeof holidayYearDraft>;

const holidayYear = z.object({
  year,
  source: z.enum(['builtIn', 'operator', 'missing']),
  holidays: z.array(z.string()),
  workdays: z.array(z.string()),
});
export type HolidayYear = z.output<typeof holidayYear>;

export const listHolidayYears = call({
  ...forDataEditors,
  method: 'GET',
  path,
  summary: "Last year's, this year's and next year's holidays, and those of any year entered",
  output: z.array(holidayYear),
});

export const saveHolidayYear = edit({
  ...forDataEditors,
  method: 'PUT',
  path: `${path}/{year}`,
  summary: "Sets a year's holidays for every brand; computed dates follow",
  audit: 'holidays.save',
  input: holidayYearDraft,
});

export const removeHolidayYear = call({
  ...forDataEditors,
  method: 'DELETE',
  path: `${path}/{year}`,
  summary: 'Forgets the holidays that the operator entered for a year',
  audit: 'holidays.remove',
  input: z.object({ year }),
});
