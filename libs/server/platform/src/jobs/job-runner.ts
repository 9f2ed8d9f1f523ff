import { hourMs, minuteMs } from '@tw/vocabulary';
import type { Logger } from 'pino';
import type { Clock } from '../clock';
import { messageOf } from '../operator-error';
import type { JobHandler } from './definitions';
import type { JobRow, JobsRepository } from './jobs.repository';

export const leaseMs = 20_000;
export const maxAttempts = 12;

const retryDelayMs = (attempts: number, mostMs: number) =>
  Math.min(mostMs, 1000 * 3 ** (attempts - 1));

export interface JobFailure {
  name: string;
  error: unknown;
}

export interface ClaimedJob {
  name: string;
  /** Runs the handler and records the outcome. */
  run(): Promise<JobFailure | undefined>;
}

export function createJobRunner({
  repository,
  clock,
  log,
}: {
  repository: JobsRepository;
  clock: Clock;
  log: Logger;
}) {
  function release(job: JobRow, { periodMs, persistent }: JobHandler, lastError: string | null) {
    const now = clock.now();
    if (periodMs)
      return repository.update(job, {
        runAt: now + periodMs,
        attempts: 0,
        leasedUntil: 0,
        lastError,
      });
    if (lastError === null) return repository.remove(job.id);
    if (job.attempts >= maxAttempts && !persistent)
      return repository.update(job, { failedAt: now, lastError });
    return repository.update(job, {
      runAt: now + retryDelayMs(job.attempts, persistent ? minuteMs : hourMs),
      leasedUntil: 0,
      lastError,
    });
  }

  async function run(job: JobRow, handler: JobHandler): Promise<JobFailure | undefined> {
    const renew = () =>
      repository
        .update(job, { leasedUntil: clock.now() + leaseMs })
        .catch((error: unknown) =>
          log.warn({ err: error, job: job.name }, 'a lease was not renewed'),
        );
    const heartbeat = setInterval(renew, leaseMs / 4);

    let failure: JobFailure | undefined;
    try {
      await handler.run(JSON.parse(job.payload));
    } catch (error) {
      log.error(
        { err: error, job: job.name, jobId: job.id, attempts: job.attempts },
        'a job failed',
      );
      failure = { name: job.name, error };
    }
    clearInterval(heartbeat);
    await release(job, handler, failure ? messageOf(failure.error) : null);
    return failure;
  }

  /** Takes the oldest due job of these handlers that no worker holds. */
  return async function claim(handlers: readonly JobHandler[]): Promise<ClaimedJob | undefined> {
    const names = handlers.map(({ name }) => name);
    while (names.length > 0) {
      const seen = await repository.nextFree(names, clock.now());
      const handler = handlers.find(({ name }) => name === seen?.name);
      if (!seen || !handler) break;
      const job = await repository.update(seen, {
        attempts: seen.attempts + 1,
        leasedUntil: clock.now() + leaseMs,
        // A running job may have read its data already, so a new request must not fold into it.
        key: handler.periodMs ? seen.key : null,
      });
      if (job) return { name: job.name, run: () => run(job, handler) };
    }
    return undefined;
  };
}
