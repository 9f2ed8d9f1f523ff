import {
  decideTriage,
  getTriagePulse,
  listTriage,
  lookAtTriage,
  undoTriage,
} from '@tw/contract-triage';
import { accountClosed } from '@tw/server-identity';
import { missingNotice, noticeStored } from '@tw/server-notices';
import { every, on, route } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { createDeciding } from './deciding';
import type { LowerLibs } from './dependencies';
import { createReturning } from './returning';
import { createRows } from './rows';
import { triageMigrations, type Tables } from './triage.migrations';
import { createTriageRepository } from './triage.repository';

const keptMs = 180 * dayMs;

export function createTriage(lower: LowerLibs) {
  const { platform, notices } = lower;
  const { clock } = platform;
  const stored = createTriageRepository(platform.tables<Tables>());
  const dependencies = { ...lower, stored };
  const rows = createRows(dependencies);
  const { decide, undo } = createDeciding(dependencies);

  return {
    migrations: triageMigrations,
    routes: [
      route(listTriage, ({ viewer }) => rows.list(viewer)),
      route(getTriagePulse, async ({ viewer, input }) => ({
        version: await rows.version(viewer),
        looks: await stored.looksOf(viewer.accountId, input.since),
      })),
      route(lookAtTriage, async ({ viewer, input: { noticeId } }) => {
        if ((await notices.summaries([noticeId], viewer)).length === 0) throw missingNotice();
        const { accountId, userId } = viewer;
        await stored.look({ accountId, userId, noticeId, at: clock.now() });
      }),
      route(decideTriage, ({ viewer, input }) => decide(viewer, input)),
      route(undoTriage, ({ viewer, input }) => undo(viewer, input.decisionIds)),
    ],
    jobs: [
      on(noticeStored, 'triage.return', createReturning(dependencies)),
      on(accountClosed, 'triage.erase', ({ userId }) => stored.erase(userId)),
      every(dayMs, 'triage.remove-old', () => stored.removeBefore(clock.now() - keptMs)),
    ],
    personalData: stored.personalData,
  };
}
