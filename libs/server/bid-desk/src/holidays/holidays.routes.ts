import { listHolidayYears, removeHolidayYear, saveHolidayYear } from '@tw/contract-bid-desk';
import { route } from '@tw/server-platform';
import type { Holidays } from './holidays';

export const holidayRoutes = (holidays: Holidays) => [
  route(listHolidayYears, holidays.list),
  route(
    saveHolidayYear,
    ({ input }) => holidays.save(input),
    ({ input }) => holidays.asWritten(input.year),
  ),
  route(
    removeHolidayYear,
    ({ input }) => holidays.remove(input.year),
    ({ input }) => holidays.asWritten(input.year),
  ),
];
