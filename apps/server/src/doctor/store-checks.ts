import { paths, workbenchBase } from '@tw/contract';
import { freeBytes, type Check } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import type { Product } from '../product';

const engineNames = { sqlite: 'SQLite', postgres: 'PostgreSQL' };
const lowSpaceBytes = 2 ** 30;
const lateMs = 10 * minuteMs;

const namesOf = (jobs: { name: string }[]) => jobs.map(({ name }) => name).join(', ');

export const storeChecks = ({ platform, notices, demo }: Product): Check[] => [
  {
    name: 'store',
    run: async () => ({
      status: 'ok',
      detail: `A ${await demo.storeKind()} store on ${engineNames[platform.engine]}, with ${await notices.count()} notices.`,
    }),
  },
  {
    name: 'data folder',
    async run() {
      const free = await freeBytes(platform.config.DATA_DIR);
      const detail = `${platform.config.DATA_DIR} has ${(free / 2 ** 30).toFixed(1)} GB free`;
      return free < lowSpaceBytes
        ? { status: 'warning', detail: `${detail}: make room before the disk fills.` }
        : { status: 'ok', detail: `${detail}.` };
    },
  },
  {
    name: 'jobs',
    async run() {
      const counts = await platform.jobs.counts();
      const failed = counts.filter((count) => count.failed > 0);
      if (failed.length > 0)
        return {
          status: 'fault',
          detail: `Jobs have given up (${namesOf(failed)}): see why, and retry them, at ${workbenchBase}${paths.officeJobs}.`,
        };
      const lateSince = platform.clock.now() - lateMs;
      const late = counts.filter(({ dueSince }) => dueSince !== null && dueSince < lateSince);
      return late.length > 0
        ? {
            status: 'warning',
            detail: `Jobs have been due for over ${lateMs / minuteMs} minutes (${namesOf(late)}): is \`serve\` or \`worker\` running?`,
          }
        : { status: 'ok', detail: 'None is late, and none has given up.' };
    },
  },
];
