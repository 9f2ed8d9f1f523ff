import { upgradeMessage } from '@tw/contract';
import type { Rights } from '@tw/vocabulary';
import type { FastifyInstance } from 'fastify';
import { pino } from 'pino';
import { createApi } from '../http/api';
import { Refusal } from '../http/refusal';
import type { Gate, Principal, Viewer } from '../http/viewer';
import { openPlatform, type ServerModule } from '../platform';
import { createDemoMark } from '../store/demo-mark';
import { testBrands } from './test-brands';
import { createTestClient } from './test-client';
import { cleanUpLater, newStore } from './test-store';

export interface StartOptions {
  /** Settings. Pass another start's `env` to open the same store as a second process would. */
  env?: Record<string, string | undefined>;
  /** The clock's first reading, as an ISO time. */
  now?: string;
  demo?: boolean;
}

const noRights: Rights = {
  subscriptions: 0,
  provinces: null,
  historyDays: null,
  fullNoticesPerDay: null,
  exportRowsPerDay: 0,
  reportsPerMonth: 0,
  subAccounts: 0,
  granted: [],
};

/** A viewer for the tests of libs that lie below the levels. */
export const viewerWith = (principal: Principal, rights: Partial<Rights> = {}): Viewer => ({
  ...principal,
  level: { id: 1, name: '注册用户', endsAt: null },
  rights: { ...noRights, ...rights },
  provinces: null,
  baseRights: noRights,
});

export function testClock(start: string) {
  let now = Date.parse(start);
  return {
    now: () => now,
    set: (time: string) => void (now = Date.parse(time)),
    advance: (ms: number) => void (now += ms),
  };
}

/** A real, empty store with a clock that stands still. It is closed and removed when the spec file ends. */
export async function startPlatform({
  env: given = {},
  now = '2026-03-05T10:00:00+08:00',
  demo,
}: StartOptions = {}) {
  const env = { ...(given.DATA_DIR ? {} : await newStore()), ...given };
  const clock = testClock(now);
  const logLines: string[] = [];
  const log = pino({ level: 'info' }, { write: (line) => void logLines.push(line) });
  const open = () => openPlatform({ env, brands: testBrands, clock, log });

  if (demo) {
    const unmarked = await open();
    await createDemoMark(unmarked.settings).write({ clockOffsetMs: 0 });
    await unmarked.close();
  }
  const platform = await open();
  cleanUpLater(platform.close);

  const gate: Gate = {
    viewerOf: () => Promise.reject(new Refusal('noSession', '请先登录')),
    viewerOfKey: () => Promise.reject(new Refusal('noSession', 'API 密钥无效')),
    upgradeRefusal: async (_viewer, lacking) =>
      new Refusal('upgradeNeeded', upgradeMessage, { lacking, level: null }),
  };
  const apis = new Map<string, FastifyInstance>();
  function api(brandId = 'alpha') {
    if (!apis.has(brandId)) {
      const app = createApi(platform.routes(), { platform, gate, brandId });
      // A test's failure should show the cause that a caller is never told.
      app.addHook('onError', async (_request, _reply, error) => {
        if (
          !(error instanceof Refusal) &&
          !error.code?.startsWith('FST_') &&
          !error.message.includes('on purpose')
        )
          console.error(error);
      });
      apis.set(brandId, app);
    }
    return apis.get(brandId)!;
  }

  return {
    platform,
    env,
    clock,
    logLines,
    api,
    ...createTestClient(api),
    /** Identity and membership put their real checks here. */
    useGate: (parts: Partial<Gate>) => void Object.assign(gate, parts),
    async mount<Module extends ServerModule>(module: Module, ...others: ServerModule[]) {
      await platform.mount([module, ...others]);
      apis.clear();
      return module;
    },
    /** Runs every job that is due, periodic ones too, and throws the first failure. */
    async runJobs(names?: string[]) {
      await platform.jobs.schedulePeriodic();
      const [failure] = await platform.jobs.runDue(names);
      if (failure) throw failure.error;
    },
  };
}
