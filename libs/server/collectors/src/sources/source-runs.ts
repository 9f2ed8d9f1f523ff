import { setTimeout as sleep } from 'node:timers/promises';
import type { Importer, ImportReport } from '@tw/server-intake';
import type { Notices } from '@tw/server-notices';
import { codeOf, messageOf, type Platform } from '@tw/server-platform';
import type { Calendar } from '../passes/calendar';
import { problem } from '../problems';
import { CollectorStop } from '../readers/collector';
import { reasonOf, type RunOutcome, waitAfter } from './run-outcome';
import { hostOf, kindOf } from './source-kinds';
import type { SourcesRepository, StoredSource } from './sources.repository';

const leaseMs = 60_000;
const pollMs = 500;
const keptProblems = 50;

/** Pauses, or rejects once the signal aborts. */
export type Wait = (ms: number, signal?: AbortSignal) => Promise<void>;

export interface RunOptions {
  signal?: AbortSignal;
  /** Interrupts the run after about this long. */
  maxMs?: number;
  /** Waits while another source is reading the same host. */
  queues?: boolean;
  onProgress?(totals: RunTotals): void;
}

type RunTotals = Pick<ImportReport, 'read' | 'added' | 'updated' | 'unchanged' | 'rejected'>;

export interface RunNeeds {
  platform: Platform;
  importer: Importer;
  storedPages: Notices['storedPages'];
  calendar(): Promise<Calendar>;
  wait: Wait;
}

export function createSourceRuns(needs: RunNeeds, repository: SourcesRepository) {
  const { platform, wait } = needs;
  const { now } = platform.clock;

  async function othersOnHost({ name, settings }: StoredSource) {
    const host = hostOf(settings);
    const all = await repository.all();
    return all.filter((other) => other.name !== name && hostOf(other.settings) === host);
  }

  /** The sources of one host take turns, in every process, so that together they keep the pace of one. */
  const claim = (source: StoredSource) =>
    platform.exclusively('intake.claim-source', async () => {
      const others = await othersOnHost(source);
      if (others.some(({ leasedUntil }) => leasedUntil > now())) return 'hostBusy' as const;
      const claimed = await repository.claim(source.name, now(), now() + leaseMs);
      const hostReadAt = Math.max(0, ...others.map(({ lastRunAt }) => lastRunAt ?? 0));
      return claimed && { ...claimed, hostReadAt };
    });

  async function collect(
    { name, settings, cursor, failures, hostReadAt }: StoredSource & { hostReadAt: number },
    signal: AbortSignal,
    count: (report: ImportReport) => ImportReport,
  ): Promise<RunOutcome> {
    try {
      return await kindOf(settings).collect(settings, {
        ...needs,
        name,
        cursor,
        wasStopped: failures > 0,
        hostReadAt,
        calendar: await needs.calendar(),
        signal,
        now,
        count,
        allowedNetworks: platform.config.SOURCES_ALLOW_NETWORKS,
        wait: (ms) => wait(ms, signal),
        saveCursor: (moved) => repository.update(name, { cursor: moved }),
      });
    } catch (error) {
      if (signal.aborted) return { status: 'interrupted', problems: [], reachedEnd: false };
      if (error instanceof CollectorStop) {
        const { cause: status, retryAfterMs } = error;
        return { status, problems: [error.problem], reachedEnd: false, retryAfterMs };
      }
      platform.log.error({ err: error }, 'a source failed');
      const fault = problem('ownFault', { message: messageOf(error), code: codeOf(error) });
      return { status: 'failed', problems: [fault], reachedEnd: false };
    }
  }

  /** A run that was interrupted, or that had no file to read, shows nothing to be mended. */
  function remainingProblems({ problems }: StoredSource, outcome: RunOutcome, read: number) {
    if (outcome.status === 'interrupted') return problems;
    if (outcome.status !== 'complete' || read > 0) return outcome.problems;
    return problems.filter(({ code }) => code === 'rejectedRows');
  }

  async function record(source: StoredSource, outcome: RunOutcome, { read, added }: RunTotals) {
    const { status, reachedEnd } = outcome;
    const counts = Number(status !== 'interrupted');
    const failures = reachedEnd ? 0 : source.failures + counts;
    const problems = remainingProblems(source, outcome, read);
    const reason = reasonOf(outcome.problems);
    const nextRunAt = now() + waitAfter(outcome, source.settings.everyMinutes, failures);
    if (!reachedEnd && (status === 'throttled' || status === 'captcha'))
      for (const other of await othersOnHost(source))
        await repository.update(other.name, { nextRunAt: Math.max(other.nextRunAt, nextRunAt) });
    await repository.update(source.name, {
      failures,
      flawedRuns: problems.length > 0 ? source.flawedRuns + counts : 0,
      leasedUntil: 0,
      nextRunAt,
      lastRunAt: now(),
      lastSuccessAt: reachedEnd ? now() : source.lastSuccessAt,
      lastNewAt: added > 0 ? now() : source.lastNewAt,
      lastStatus: status,
      lastReason: reason,
      problems: JSON.stringify(problems.slice(0, keptProblems)),
    });
    if (reason)
      platform.log.warn({ source: source.name, status, reason }, 'a source missed notices');
    return { source: source.name, status, reason, problems: outcome.problems };
  }

  /** Null where another process is running the source or its host. Turning the source off ends its run. */
  return async function run(wanted: StoredSource, options: RunOptions = {}) {
    let source = await claim(wanted);
    while (source === 'hostBusy' && options.queues && !options.signal?.aborted) {
      await sleep(pollMs);
      source = await claim(wanted);
    }
    if (!source || source === 'hostBusy') return null;
    const { name } = source;
    const ending = new AbortController();
    const signal = AbortSignal.any([ending.signal, options.signal ?? ending.signal]);
    const endsAt = now() + (options.maxMs ?? Infinity);
    const heartbeat = setInterval(() => {
      repository.renew(name, now() + leaseMs).then(
        (isOn) => (isOn && now() < endsAt) || ending.abort(),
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

    const outcome = await collect(source, signal, count);
    clearInterval(heartbeat);
    return { ...(await record(source, outcome, totals)), ...totals };
  };
}
