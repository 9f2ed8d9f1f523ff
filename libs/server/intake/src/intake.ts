import { setTimeout as sleep } from 'node:timers/promises';
import { listSourceCoverage, minuteMs } from '@tw/contract';
import type { Notices } from '@tw/server-notices';
import { every, type Platform, route, type ServerModule } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { createImporter } from './imports/importer';
import { intakeMigrations } from './intake.migrations';
import { coverageOf } from './sources/coverage';
import type { Wait } from './sources/source-runs';
import { createSources } from './sources/sources';

const scheduleMs = 10_000;
/** A long pass yields this often, so that other sites get their turn. It goes on from its cursor. */
const turnMs = 10 * minuteMs;

interface Needs {
  platform: Platform;
  notices: Notices;
  search: Search;
  wait?: Wait;
}

export function createIntake({
  platform,
  notices,
  search,
  wait = (ms, signal) => sleep(ms, undefined, { signal }),
}: Needs) {
  const importer = createImporter({ platform, notices, search });
  const sources = createSources({ platform, importer, wait });
  const { stopping } = platform.jobs;

  const module: ServerModule = {
    migrations: intakeMigrations,
    routes: [
      route(listSourceCoverage, async () =>
        coverageOf(await notices.sites(), await sources.list(), platform.clock.now()),
      ),
    ],
    jobs: [
      every(scheduleMs, 'intake.watch-folders', () => sources.collectDue('folders', stopping)),
      every(scheduleMs, 'intake.collect-sites', () =>
        sources.collectDue('sites', stopping, turnMs),
      ),
    ],
  };
  return { ...module, import: importer, sources };
}

export type Intake = ReturnType<typeof createIntake>;
