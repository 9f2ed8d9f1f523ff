import { paths, workbenchBase } from '@tw/contract';
import { atStart, every, type Check } from '@tw/server-platform';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import type { LowerLibs } from '../lower-libs';
import type { Holidays } from './holidays';

const page = paths.officeHolidays;

/** The State Council announces a year's holidays in about the November before. */
export function watchHolidays({ platform, identity, messaging }: LowerLibs, holidays: Holidays) {
  const thisMonth = () => shanghaiDay(platform.clock.now()).slice(0, 7);

  async function overdueYear() {
    const missing = (await holidays.list()).filter(({ source }) => source === 'missing');
    const month = thisMonth();
    return missing.findLast(({ year }) => month >= `${year - 1}-11` && month <= `${year}-12`)?.year;
  }

  /** Once a month, until the year is entered. */
  async function tellStaff() {
    const year = await overdueYear();
    if (!year) return;
    for (const { userId } of await identity.staffWith('dataEditor'))
      await messaging.send({
        channel: 'inbox',
        key: `holidays-missing.${year}.${thisMonth()}.${userId}`,
        topic: 'holidays-missing',
        userId,
        title: `请录入 ${year} 年的节假日`,
        body: '国务院公布放假安排后请尽快录入。在此之前，按工作日计算的期限只是估计，提醒也可能落在假期里。',
        link: page,
      });
  }

  const check: Check = {
    name: 'holidays',
    async run() {
      const year = await overdueYear();
      return year
        ? {
            status: 'warning',
            detail: `Those of ${year} are not known, so its working days are estimates: enter them at ${workbenchBase}${page}.`,
          }
        : { status: 'ok', detail: 'Those that have been announced are known.' };
    },
  };

  const job = every(dayMs, 'bid-desk.watch-holidays', async () => {
    await holidays.applyBuiltIn();
    await tellStaff();
  });
  return { job: atStart(job), check };
}
