import { dayMs } from '@tw/contract';
import { accountClosed } from '@tw/server-identity';
import { every, on, type ServerModule } from '@tw/server-platform';
import { createSubjects } from './contents/subjects';
import type { LowerLibs } from './dependencies';
import { createAllowance } from './orders/allowance';
import { createOrdering } from './orders/ordering';
import { createReportsRepository } from './orders/reports.repository';
import { writingJob } from './orders/writing';
import { reportsMigrations } from './reports.migrations';
import { reportRoutes } from './reports.routes';
import { createSamples } from './samples';

export function createReports(lower: LowerLibs) {
  const { db, clock, files, transaction, discardFile } = lower.platform;
  const reports = createReportsRepository(db);
  const allowance = createAllowance(lower.platform);
  const parts = { ...lower, reports, allowance, subjects: createSubjects(lower) };
  const ordering = createOrdering(parts);
  const samples = createSamples(parts);

  async function expire() {
    for (const { id, status, file } of await reports.lapsed(clock.now()))
      await transaction(async () => {
        if (await reports.move(id, status, { status: 'expired' })) await discardFile(file);
      });
  }

  async function erase({ userId }: { userId: number }) {
    for (const { id, file } of await reports.allOf(userId)) {
      await files.remove(file);
      await reports.remove(id);
    }
    await allowance.erase(userId);
  }

  const module: ServerModule = {
    migrations: reportsMigrations,
    routes: reportRoutes(parts, ordering, samples),
    jobs: [
      writingJob(parts),
      samples.job,
      every(dayMs, 'reports.expire', expire),
      on(accountClosed, 'reports.erase', erase),
    ],
  };

  return {
    ...module,
    goods: ordering.goods,
    personalData: async (userId: number) => ({
      reports: (await reports.allOf(userId)).map(({ title, subject, email, createdAt }) => ({
        title,
        subject: JSON.parse(subject) as unknown,
        email,
        createdAt,
      })),
    }),
  };
}
