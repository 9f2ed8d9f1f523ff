import { listAuditEntries, listFailingJobs, retryJob, updateBrand } from '@tw/contract-office';
import type { Identity } from '@tw/server-identity';
import { Refusal, route, sliceOf, type Platform } from '@tw/server-platform';
import { startOfLastDays } from '@tw/vocabulary';

/** The administrator's calls on what the platform keeps: brands, jobs and the audit log. */
export function systemRoutes({ brands, jobs, audit, clock }: Platform, identity: Identity) {
  async function actorOf(userId: number | null) {
    if (userId === null) return null;
    const profile = await identity.findProfile(userId);
    return { userId, name: profile?.nickName || profile?.phone || `已删除的员工 ${userId}` };
  }

  return [
    route(
      updateBrand,
      ({ brand, input }) => brands.change(brand.id, input),
      ({ brand }) => brands.get(brand.id),
    ),

    route(listFailingJobs, ({ input }) => jobs.failing(sliceOf(input))),

    route(
      retryJob,
      async ({ input }) => {
        if (!(await jobs.retry(input.id))) throw new Refusal('conflict', '任务正在运行或已经完成');
      },
      async ({ input }) => ({ about: await jobs.nameOf(input.id) }),
    ),

    route(listAuditEntries, async ({ brand: { id: brand }, input: { days, ...filter } }) => {
      const since = days && startOfLastDays(days, clock.now());
      const { total, items } = await audit.list({ ...filter, brand, since }, sliceOf(filter));
      const entries = items.map(async ({ actorId, detail, ...entry }) => ({
        ...entry,
        actor: await actorOf(actorId),
        detail: JSON.parse(detail),
      }));
      return { total, items: await Promise.all(entries), actions: await audit.actions(brand) };
    }),
  ];
}
