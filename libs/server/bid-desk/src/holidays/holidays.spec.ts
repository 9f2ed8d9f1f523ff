import { saveHolidayYear } from '@tw/contract-bid-desk';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { createBidDesk } from '../bid-desk';
import { createHolidays } from './holidays';

async function start() {
  const t = await startSubscriptions();
  return { ...t, desk: await t.mount(createBidDesk(t)) };
}

it.each([
  ['2026-12-31', 1, '2027-01-04'],
  ['2027-02-04', 1, '2027-02-14'],
  ['2027-02-15', -3, '2027-02-03'],
  ['2027-09-30', 2, '2027-10-09'],
])('knows 2027: from %s, %d working days lead to %s', async (from, count, day) => {
  const days = await createHolidays((await start()).platform).workingDays();
  expect(days.after(from, count)).toEqual({ day, estimate: false });
});

it('works the cards out again, once, when a version brings a new year', async () => {
  const { runJobs, platform } = await start();
  async function reworkings() {
    await runJobs(['bid-desk.watch-holidays']);
    const jobs = platform.db.deleteFrom('jobs').where('name', '=', 'bid-desk.apply-holidays');
    return (await jobs.returning('id').execute()).length;
  }
  expect([await reworkings(), await reworkings()]).toEqual([1, 0]);
});

it('warns staff and the doctor from November on, until the next year is entered', async () => {
  const { desk, clock, runJobs, addUser, call, messaging } = await start();
  const { userId } = await addUser({ staffRoles: ['dataEditor'] });
  async function on(day: string) {
    clock.set(`${day}T09:00:00+08:00`);
    await runJobs(['bid-desk.watch-holidays']);
    const { status } = await desk.checks![0].run();
    return [status, (await messaging.personalData(userId)).inbox.length];
  }
  expect(await on('2027-10-31')).toEqual(['ok', 0]);
  expect(await on('2027-11-01')).toEqual(['warning', 1]);
  expect(await on('2027-11-30')).toEqual(['warning', 1]);
  expect(await on('2028-01-05')).toEqual(['warning', 2]);

  const editor = await addUser({ staffRoles: ['dataEditor'] });
  await call(saveHolidayYear, { year: 2028, holidays: '1月1日至3日' }, editor);
  expect(await on('2028-02-01')).toEqual(['ok', 2]);
});
