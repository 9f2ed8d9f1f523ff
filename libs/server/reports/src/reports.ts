import { accountClosed } from '@tw/server-identity';
import { every, on } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { createSubjects } from './contents/subjects';
import type { LowerLibs } from './dependencies';
import { createAllowance } from './orders/allowance';
import { createReportOrders } from './orders/report-orders';
import { createReportsRepository } from './orders/reports.repository';
import { reportsMigrations } from './reports.migrations';
import { reportRoutes } from './reports.routes';
import { createSamples } from './samples';

export function createReports(lower: LowerLibs) {
  const reports = createReportsRepository(lower.platform.tables());
  const allowance = createAllowance(lower.platform);
  const parts = { ...lower, reports, allowance, subjects: createSubjects(lower) };
  const orders = createReportOrders(parts);
  const samples = createSamples(parts);

  async function erase({ userId }: { userId: number }) {
    await orders.erase(userId);
    await allowance.erase(userId);
  }

  return {
    migrations: reportsMigrations,
    routes: reportRoutes(parts, orders, samples),
    jobs: [
      orders.job,
      samples.job,
      every(dayMs, 'reports.expire', orders.expire),
      on(accountClosed, 'reports.erase', erase),
    ],

    goods: orders.goods,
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
