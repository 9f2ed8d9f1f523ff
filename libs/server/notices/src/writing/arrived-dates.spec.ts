import { dayMs } from '@tw/vocabulary';
import { startNotices } from '../testing';

it('dates a notice from the future when its day comes, and a mistyped year not before', async () => {
  const { platform, clock, addNotices, runJobs } = await startNotices();
  const nextWeek = clock.now() + 7 * dayMs;
  await addNotices([{ publishedAt: nextWeek }, { publishedAt: Date.parse('2049-03-05') }]);
  async function dates() {
    await platform.jobs.schedulePeriodic();
    await runJobs();
    const rows = await platform.db
      .selectFrom('notices')
      .select('publishedAt')
      .orderBy('id')
      .execute();
    return rows.map(({ publishedAt }) => publishedAt);
  }

  expect(await dates()).toEqual([null, null]);
  clock.advance(6 * dayMs);
  expect(await dates()).toEqual([nextWeek, null]);
});
