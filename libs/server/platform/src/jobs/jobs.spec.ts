import { hourMs } from '@tw/vocabulary';
import { startPlatform } from '../testing';
import { defineEvent, defineJob, every, handle, on } from './definitions';
import { leaseMs, maxAttempts } from './job-runner';

const greet = defineJob<string>('greet');

async function start(...jobs) {
  const started = await startPlatform();
  await started.mount({ migrations: [], routes: [], jobs });
  return { ...started, jobs: started.platform.jobs };
}

it('gives each listener of an event its own job, only if the write commits', async () => {
  const arrived = defineEvent<string>('arrived');
  const heard = [];
  const listener = (name) => on(arrived, name, async (who) => heard.push(`${name} ${who}`));
  const { platform, jobs, runJobs } = await start(listener('first'), listener('second'));

  await platform.transaction(() => jobs.emit(arrived, '甲'));
  const undone = platform.transaction(() =>
    jobs.emit(arrived, '乙').then(() => Promise.reject(new Error('no'))),
  );
  await expect(undone).rejects.toThrow('no');
  await runJobs();
  await runJobs();

  expect(heard).toEqual(['first 甲', 'second 甲']);
});

it('retries a failing job later and later, then keeps it as failed', async () => {
  const run = jest.fn(() => Promise.reject(new Error('the disk is away')));
  const { platform, jobs, clock } = await start(handle(greet, run));
  await jobs.enqueue(greet, '甲');

  await jobs.runDue();
  await jobs.runDue();
  expect(run).toHaveBeenCalledTimes(1);

  for (let hour = 0; hour < maxAttempts + 3; hour++) {
    clock.advance(hourMs);
    await jobs.runDue();
  }
  expect(run).toHaveBeenCalledTimes(maxAttempts);
  expect(await platform.db.selectFrom('jobs').selectAll().execute()).toMatchObject([
    { lastError: 'the disk is away', failedAt: expect.any(Number) },
  ]);
});

it('hands the job of a dead worker to another once its lease ends', async () => {
  const run = jest.fn(async () => undefined);
  const { platform, jobs, clock } = await start(handle(greet, run));
  await jobs.enqueue(greet, '甲');
  await platform.db
    .updateTable('jobs')
    .set({ attempts: 1, leasedUntil: clock.now() + leaseMs })
    .execute();

  await jobs.runDue();
  expect(run).not.toHaveBeenCalled();
  clock.advance(leaseMs);
  await jobs.runDue();
  expect(run).toHaveBeenCalledWith('甲');
});

it('runs each job once between competing workers', async () => {
  const seen = [];
  const { jobs } = await start(handle(greet, async (who) => seen.push(who)));
  const names = Array.from({ length: 30 }, (_, index) => `${index + 10}`);
  for (const name of names) await jobs.enqueue(greet, name);

  await Promise.all([jobs.runDue(), jobs.runDue(), jobs.settle(['greet'])]);
  expect(seen.sort()).toEqual(names);
});

it('folds waiting jobs of one key into the earliest, but not into one that is running', async () => {
  const seen = [];
  const { jobs, clock } = await start(
    handle(greet, async (who) => {
      if (seen.push(who) === 1) await jobs.enqueue(greet, 'during', { key: 'k' });
    }),
  );
  await jobs.enqueue(greet, 'first', { key: 'k', runAt: clock.now() + hourMs });
  await jobs.enqueue(greet, 'second', { key: 'k' });

  await jobs.runDue();
  expect(seen).toEqual(['first', 'during']);
});

it('runs a periodic job at once and then once a period', async () => {
  const run = jest.fn(async () => undefined);
  const { clock, runJobs } = await start(every(hourMs, 'tick', run));

  await runJobs();
  clock.advance(hourMs - 1);
  await runJobs();
  expect(run).toHaveBeenCalledTimes(1);
  clock.advance(1);
  await runJobs();
  expect(run).toHaveBeenCalledTimes(2);
});

it('lets other kinds pass a long job, and finishes it before stopping', async () => {
  const slow = defineJob('slow');
  const order = [];
  const stop = new AbortController();
  const { jobs } = await start(
    handle(slow, async () => {
      await new Promise((resolve) => stop.signal.addEventListener('abort', resolve));
      order.push('slow');
    }),
    handle(greet, async () => {
      order.push('quick');
      stop.abort();
    }),
  );
  await jobs.enqueue(slow, null);
  await jobs.enqueue(greet, '甲');

  await jobs.work(stop.signal);
  expect(order).toEqual(['quick', 'slow']);
});
