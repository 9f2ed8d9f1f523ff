import { setTimeout as sleep } from 'node:timers/promises';
import { listProvinceCoverage, listSourceCoverage } from '@tw/contract-intake';
import type { Identity } from '@tw/server-identity';
import type { Intake } from '@tw/server-intake';
import type { Messaging } from '@tw/server-messaging';
import type { Notices } from '@tw/server-notices';
import { every, type Platform, route, type ServerModule } from '@tw/server-platform';
import { collectorsMigrations } from './collectors.migrations';
import { editingRoutes } from './editing/editing.routes';
import { knownSiteRoutes } from './editing/known-sites.routes';
import { trialRoutes } from './editing/trial.routes';
import type { Calendar } from './passes/calendar';
import { alertJob } from './sources/alerts';
import { coverageOf } from './sources/coverage';
import { owedRoutes } from './sources/owed.routes';
import { provinceCoverage } from './sources/province-coverage';
import { scheduleMs } from './sources/schedule';
import type { Wait } from './sources/source-runs';
import { createSources } from './sources/sources';
import { sourceRoutes } from './sources/sources.routes';

interface Needs {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  notices: Notices;
  intake: Intake;
  /** The one calendar of the product, with the years that staff have entered. */
  calendar(): Promise<Calendar>;
  wait?: Wait;
}

export function createCollectors({
  platform,
  messaging,
  identity,
  notices,
  intake,
  calendar,
  wait = (ms, signal) => sleep(ms, undefined, { signal }),
}: Needs) {
  const sources = createSources({
    platform,
    importer: intake.import,
    storedPages: notices.storedPages,
    calendar,
    wait,
  });
  const { stopping } = platform.jobs;

  const module: ServerModule = {
    migrations: collectorsMigrations,
    routes: [
      ...knownSiteRoutes(sources),
      ...editingRoutes(sources, platform),
      ...trialRoutes(sources, platform, wait),
      ...sourceRoutes(sources, platform.clock),
      ...owedRoutes(sources),
      route(listProvinceCoverage, async ({ viewer }) =>
        provinceCoverage(
          viewer.provinces,
          await sources.list(),
          await notices.sites(),
          platform.clock.now(),
        ),
      ),
      route(listSourceCoverage, async () =>
        coverageOf(await notices.sites(), await sources.list(), platform.clock.now()),
      ),
    ],
    jobs: [
      alertJob({ platform, messaging, identity, sources }),
      every(scheduleMs, 'intake.watch-folders', () => sources.collectDue('folders', stopping)),
      every(scheduleMs, 'intake.collect-sites', () => sources.collectDue('sites', stopping)),
    ],
  };
  return { ...module, sources };
}
