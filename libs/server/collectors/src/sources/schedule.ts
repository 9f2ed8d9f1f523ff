import { setTimeout as sleep } from 'node:timers/promises';
import type { Platform } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import type { SourceKind } from './source-kind';
import { hostOf, kindOf } from './source-kinds';
import type { createSourceRuns } from './source-runs';
import type { SourcesRepository } from './sources.repository';

export const scheduleMs = 10_000;
/** A site's long pass yields this often, to the other sources of its host. It goes on from its cursor. */
const turnMs = { sites: 10 * minuteMs, folders: Infinity };

/**
 * Runs the sources whose turn has come, side by side, since each mostly waits. While any runs, others start
 * as they fall due, so a slow one holds up only those of its own host.
 */
export const createSchedule =
  (
    { clock, log }: Platform,
    repository: SourcesRepository,
    run: ReturnType<typeof createSourceRuns>,
  ) =>
  async (group: SourceKind<never>['group'], signal: AbortSignal) => {
    const running = new Map<string, Promise<unknown>>();
    // These wait for the next call, so that a run which cannot begin or end is not tried without a pause.
    const skipped = new Set<string>();
    let wake: () => void = () => undefined;

    while (!signal.aborted) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const busy = new Set(running.keys());
      const due = (await repository.all())
        .filter(({ enabled, settings }) => enabled && kindOf(settings).group === group)
        .filter(({ name, nextRunAt }) => nextRunAt <= clock.now() && !skipped.has(name))
        .sort((a, b) => (a.lastRunAt ?? 0) - (b.lastRunAt ?? 0));
      for (const source of due) {
        const host = hostOf(source.settings);
        if (busy.has(host)) continue;
        busy.add(host);
        const ended = run(source, { signal, maxMs: turnMs[group] })
          .catch((error: unknown) => log.error({ err: error }, 'a run was not recorded'))
          .then((result) => {
            if (!result) skipped.add(source.name);
            running.delete(host);
            wake();
          });
        running.set(host, ended);
      }
      if (busy.size === 0) break;
      await Promise.race([
        woken,
        sleep(scheduleMs, skipped, { ref: false }).then(() => skipped.clear()),
      ]);
    }
    await Promise.all(running.values());
  };
