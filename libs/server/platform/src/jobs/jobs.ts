import { setImmediate as yieldTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Clock } from '../clock';
import type { Db } from '../database/own-tables';
import { createBacklog } from './backlog';
import type { EventType, JobHandler, JobType } from './definitions';
import { createJobRunner, type JobFailure } from './job-runner';
import { createJobsRepository } from './jobs.repository';
import { queueOf } from './queue';

const pollMs = 200;

export interface EnqueueOptions {
  runAt?: number;
  /** While a job with this key waits, another is not added: the earlier `runAt` stands. */
  key?: string;
  /** The waiting job with this key takes this `runAt`, even a later one. */
  postpone?: boolean;
}

export function createJobs({ db, clock, log }: { db: Db; clock: Clock; log: Logger }) {
  const repository = createJobsRepository(db);
  const claim = createJobRunner({ repository, clock, log });
  const handlers: JobHandler[] = [];
  const stopping = new AbortController();
  const named = (names?: readonly string[]) =>
    handlers.filter(({ name }) => names?.includes(name) ?? true);

  async function enqueue<Payload>(
    { name }: JobType<Payload>,
    payload: NoInfer<Payload>,
    { runAt, key, postpone }: EnqueueOptions = {},
  ) {
    await repository.insert(
      { name, payload: JSON.stringify(payload), key: key ?? null, runAt: runAt ?? clock.now() },
      postpone,
    );
  }

  async function schedulePeriodic() {
    const scheduled = await db
      .selectFrom('jobs')
      .select('name')
      .whereRef('key', '=', 'name')
      .execute();
    for (const { name, periodMs, atStart } of handlers) {
      if (!periodMs) continue;
      // A known job keeps its turn, unless a changed period or clock has left that too far off.
      const waitMs = !atStart && scheduled.some((job) => job.name === name) ? periodMs : 0;
      await enqueue({ name }, null, { key: name, runAt: clock.now() + waitMs });
    }
  }

  /** Runs due jobs here until none is free, and returns those that failed. */
  async function runDue(names?: readonly string[]) {
    const failures: JobFailure[] = [];
    for (let job = await claim(named(names)); job; job = await claim(named(names))) {
      const failure = await job.run();
      if (failure) failures.push(failure);
      await yieldTurn();
    }
    return failures;
  }

  /** As `runDue`, and also waits for such jobs that other workers hold. */
  async function settle(names: readonly string[]) {
    const failures = await runDue(names);
    while (await repository.anyDue(names, clock.now())) {
      await sleep(pollMs / 4);
      failures.push(...(await runDue(names)));
    }
    return failures;
  }

  /** Runs jobs until `stop` aborts, one of each name at a time, so a long kind never holds up the rest. */
  async function work(stop: AbortSignal) {
    stop.addEventListener('abort', () => stopping.abort());
    await schedulePeriodic();
    const running = new Map<string, Promise<unknown>>();
    const report = (error: unknown) => log.error({ err: error }, 'the job table cannot be reached');
    let wake: () => void = () => undefined;

    while (!stop.aborted) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const job = await claim(handlers.filter(({ name }) => !running.has(name))).catch(report);
      if (job) {
        const ended = () => {
          running.delete(job.name);
          wake();
        };
        running.set(job.name, job.run().catch(report).finally(ended));
      } else {
        await Promise.race([woken, sleep(pollMs)]);
      }
      await yieldTurn();
    }
    await Promise.all(running.values());
  }

  return {
    ...createBacklog(db, clock),
    enqueue,
    queueOf: <Payload>(name: string) => queueOf<Payload>(db, clock, name),
    async emit<Payload>({ event }: EventType<Payload>, payload: NoInfer<Payload>) {
      for (const { name } of handlers.filter((handler) => handler.event === event))
        await enqueue({ name }, payload);
    },
    register(added: readonly JobHandler[]) {
      for (const handler of added) {
        if (named([handler.name]).length > 0)
          throw new Error(`Two jobs are named ${handler.name}.`);
        handlers.push(handler);
      }
    },
    /** Aborts when the worker is told to stop: a long job ends early on it. */
    stopping: stopping.signal,
    schedulePeriodic,
    runDue,
    settle,
    work,
  };
}
