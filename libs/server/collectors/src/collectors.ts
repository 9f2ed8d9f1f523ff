import { setTimeout as sleep } from 'node:timers/promises';
import { listSourceCoverage } from '@tw/contract-intake';
import type { Identity } from '@tw/server-identity';
import type { Intake } from '@tw/server-intake';
import type { Messaging } from '@tw/server-messaging';
import type { Notices } from '@tw/server-notices';
import { every, type Platform, route, type ServerModule } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import { collectorsMigrations } from './collectors.migrations';
import { editingRoutes } from './editing/editing.routes';
import { knownSiteRoutes } from './editing/known-sites.routes';
import { trialRoutes } from './editing/trial.routes';
import { alertJob } from './sources/alerts';
import { coverageOf } from './sources/coverage';
import type { Wait } from './sources/source-runs';
import { createSources } from './sources/sources';
import { sourceRoutes } from './sources/sources.routes';

const scheduleMs = 10_000;
/** A long pass yields this often, so that other sites get their turn. It goes on from its cursor. */
const turnMs = 10 * minuteMs;

interface Needs {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  notices: Notices;
  intake: Intake;
  wait?: Wait;
}

export function createCollectors({
  platform,
  messaging,
  identity,
  notices,
  intake,
  wait = (ms, signal) => sleep(ms, undefined, { signal }),
}: Needs) {
  const sources = createSources({ platform, importer: intake.import, wait });
  const { stopping } = platform.jobs;

  const module: ServerModule = {
    migrations: collectorsMigrations,
    routes: [
      ...knownSiteRoutes(sources),
      ...editingRoutes(sources, platform),
      ...trialRoutes(sources, platform, wait),
      ...sourceRoutes(sources, platform.clock),
      route(listSourceCoverage, async () =>
        coverageOf(await notices.sites(), await sources.list(), platform.clock.now()),
      ),
    ],
    jobs: [
      alertJob({ platform, messaging, identity, sources }),
      every(scheduleMs, 'intake.watch-folders', () => sources.collectDue('folders', stopping)),
      every(scheduleMs, 'intake.collect-sites', () =>
        sources.collectDue('sites', stopping, turnMs),
      ),
    ],
  };
  return { ...module, sources };
}
