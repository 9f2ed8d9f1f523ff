import { type ImportReport, type Importer, rowsInput } from '@tw/server-intake';
import { messageOf, type Platform } from '@tw/server-platform';
import { CollectorStop } from '../readers/collector';
import { createGgzyCollector } from '../readers/ggzy-collector';
import { createPoliteClient } from '../readers/polite-client';
import { createSiteCollector } from '../readers/site-collector';
import { collectLists, type Cursor, firstCursor } from './collect-lists';
import { createLinksRepository } from './links.repository';
import { reachedEnd, type RunOutcome, waitAfter } from './run-outcome';
import type { CollectorSettings } from './source-settings';
import type { Source, SourcesRepository } from './sources.repository';
import { collectFolder } from './watched-folder';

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

  function collectorFor(settings: CollectorSettings, signal?: AbortSignal) {
    const manners = {
      delayMs: settings.delaySeconds * 1000,
      contact: settings.contact,
      signal,
      now,
    };
    const client = createPoliteClient({ ...manners, wait: (ms) => wait(ms, signal) });
    return settings.type === 'ggzy'
      ? createGgzyCollector(settings, client)
      : createSiteCollector(settings, client);
  }

  function collect(
    { name, settings, cursor }: Source,
    signal: AbortSignal,
    count: (report: ImportReport) => ImportReport,
  ) {
    if (settings.type === 'folder') {
      return collectFolder({
        settings,
        now: now(),
        wait: (ms) => wait(ms, signal),
        importFile: async (input, options) =>
          count(await importer([input], { ...options, origin: 'folder', signal })),
      });
    }
    let batchId: number | null = null;
    return collectLists({
      collector: collectorFor(settings, signal),
      links: createLinksRepository(platform.db, name),
      cursor: cursor === null ? firstCursor : (JSON.parse(cursor) as Cursor),
      now: now(),
      save: (moved) => repository.update(name, { cursor: JSON.stringify(moved) }),
      async store(row) {
        const input = rowsInput(String(row.url), [row]);
        ({ batchId } = count(
          await importer([input], { as: 'notice', label: name, origin: 'collector', batchId }),
        ));
      },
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

  return { run, collectorFor };
}
