import { setTimeout as sleep } from 'node:timers/promises';
import { listSourceCoverage, minuteMs } from '@tw/contract';
import type { Identity } from '@tw/server-identity';
import type { Messaging } from '@tw/server-messaging';
import type { Notices } from '@tw/server-notices';
import { every, type Platform, route, type ServerModule } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { createImporter } from './imports/importer';
import { intakeMigrations } from './intake.migrations';
import { alertJob } from './sources/alerts';
import { coverageOf } from './sources/coverage';
import type { Wait } from './sources/source-runs';
import { createSources } from './sources/sources';
import { sourceRoutes } from './sources/sources.routes';
import { uploadJobs } from './uploads/upload-jobs';
import { createUploadsRepository } from './uploads/uploads.repository';
import { uploadRoutes } from './uploads/uploads.routes';

const scheduleMs = 10_000;
/** A long pass yields this often, so that other sites get their turn. It goes on from its cursor. */
const turnMs = 10 * minuteMs;

interface Needs {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  notices: Notices;
  search: Search;
  wait?: Wait;
}

export function createIntake({
  platform,
  messaging,
  identity,
  notices,
  search,
  wait = (ms, signal) => sleep(ms, undefined, { signal }),
}: Needs) {
  const importer = createImporter({ platform, notices, search });
  const sources = createSources({ platform, importer, wait });
  const uploading = { platform, notices, importer, uploads: createUploadsRepository(platform.db) };
  const { stopping } = platform.jobs;

  const module: ServerModule = {
    migrations: intakeMigrations,
    routes: [
      ...uploadRoutes(uploading),
      ...sourceRoutes(sources, platform.clock),
      route(listSourceCoverage, async () =>
        coverageOf(await notices.sites(), await sources.list(), platform.clock.now()),
      ),
    ],
    jobs: [
      ...uploadJobs(uploading),
      alertJob({ platform, messaging, identity, sources }),
      every(scheduleMs, 'intake.watch-folders', () => sources.collectDue('folders', stopping)),
      every(scheduleMs, 'intake.collect-sites', () =>
        sources.collectDue('sites', stopping, turnMs),
      ),
    ],
  };
  return { ...module, import: importer, sources };
}

export type Intake = ReturnType<typeof createIntake>;
