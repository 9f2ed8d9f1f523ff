import type { Importer, ImportReport } from '@tw/server-intake';
import { messageOf, type Platform } from '@tw/server-platform';
import { CollectorStop } from '../readers/collector';
import { reachedEnd, type RunOutcome, waitAfter } from './run-outcome';
import { kindOf } from './source-kinds';
import type { Source, SourcesRepository } from './sources.repository';

const leaseMs = 60_000;

/** Pauses, or rejects once the signal aborts. */
export type Wait = (ms: number, signal?: AbortSignal) => Promise<void>;

export interface RunOptions {
  signal?: AbortSignal;
  /** Interrupts the run after about this long. */
  maxMs?: number;
  onProgress?(totals: RunTotals): void;
}

type RunTotals = Pick<ImportReport, 'read' | 'added' | 'updated' | 'unchanged' | 'rejected'>;

interface Needs {
  platform: Platform;
  repository: SourcesRepository;
  importer: Importer;
  wait: Wait;
}

export function createSourceRuns({ platform, repository, importer, wait }: Needs) {
  const { now } = platform.clock;

  function collect(
    { name, settings, cursor }: Source,
    signal: AbortSignal,
    count: (report: ImportReport) => ImportReport,
  ) {
    return kindOf(settings).collect(settings, {
      name,
      platform,
      importer,
      cursor,
      signal,
      now,
      count,
      allowedNetworks: platform.config.SOURCES_ALLOW_NETWORKS,
      wait: (ms) => wait(ms, signal),
      saveCursor: (moved) => repository.update(name, { cursor: moved }),
    });
  }

  function outcomeOf(error: unknown, signal: AbortSignal): RunOutcome {
    if (signal.aborted) return { status: 'interrupted', reason: null };
    if (error instanceof CollectorStop)
      return { status: error.cause, reason: error.message, retryAfterMs: error.retryAfterMs };
    platform.log.error({ err: error }, 'a source failed');
    return { status: 'failed', reason: messageOf(error) };
  }

  async function record(source: Source, outcome: RunOutcome, { added, updated }: RunTotals) {
    const ended = reachedEnd(outcome.status);
    const failures = ended ? 0 : source.failures + (outcome.status === 'interrupted' ? 0 : 1);
    await repository.update(source.name, {
      failures,
      leasedUntil: 0,
      nextRunAt: now() + waitAfter(outcome, source.settings.everyMinutes, failures),
      lastRunAt: now(),
      lastSuccessAt: ended ? now() : source.lastSuccessAt,
      lastNewAt: added + updated > 0 ? now() : source.lastNewAt,
      lastStatus: outcome.status,
      lastReason: outcome.reason,
    });
    if (outcome.reason)
      platform.log.warn({ source: source.name, ...outcome }, 'a source missed notices');
  }

  /** Null where another process is running the source. Turning the source off ends its run. */
  async function run(name: string, options: RunOptions = {}) {
    const source = await repository.claim(name, now(), now() + leaseMs);
    if (!source) return null;
    const ending = new AbortController();
    const { signal } = ending;
    const end = () => ending.abort();
    const endsAt = now() + (options.maxMs ?? Infinity);
    options.signal?.addEventListener('abort', end);
    if (options.signal?.aborted) end();
    const heartbeat = setInterval(() => {
      repository.renew(name, now() + leaseMs).then(
        (isOn) => (isOn && now() < endsAt) || end(),
        (error: unknown) =>
          platform.log.warn({ err: error, source: name }, 'a lease was not renewed'),
      );
    }, leaseMs / 6);

    const totals: RunTotals = { read: 0, added: 0, updated: 0, unchanged: 0, rejected: [] };
    function count(report: ImportReport) {
      for (const key of ['read', 'added', 'updated', 'unchanged'] as const)
        totals[key] += report[key];
      totals.rejected = totals.rejected.concat(report.rejected);
      options.onProgress?.(totals);
      return report;
    }

    let outcome = await collect(source, signal, count).catch((error: unknown) =>
      outcomeOf(error, signal),
    );
    clearInterval(heartbeat);
    options.signal?.removeEventListener('abort', end);
    const [rejection] = totals.rejected;
    if (outcome.status === 'complete' && rejection)
      outcome = { status: 'incomplete', reason: `${rejection.file}: ${rejection.reason}` };
    await record(source, outcome, totals);
    return { source: name, status: outcome.status, reason: outcome.reason, ...totals };
  }

  return { run };
}
