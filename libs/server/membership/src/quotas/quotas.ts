import type { Platform, Viewer } from '@tw/server-platform';
import { dayMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import { rightsIn, type Viewers } from '../viewers/viewers';
import { createQuotasRepository, type Quota, type QuotaDay } from './quotas.repository';

/** Plain data, so that a job can carry it and give it back to the day that it was taken from. */
export interface QuotaReceipt extends QuotaDay {
  quota: Quota;
  amount: number;
}

export function createQuotas({ platform, viewers }: { platform: Platform; viewers: Viewers }) {
  const { clock } = platform;
  const repository = createQuotasRepository(platform.tables());
  const todayOf = ({ accountId }: Viewer) => ({ accountId, day: shanghaiDay(clock.now()) });
  const alone = <T>({ accountId }: QuotaDay, work: () => Promise<T>) =>
    platform.exclusively(`quotas:${accountId}`, work);

  async function spend(today: QuotaDay, quota: Quota, amount: number, limit: number | null) {
    if ((await repository.used(today, quota)) + amount > (limit ?? Infinity)) return false;
    await repository.add(today, quota, amount);
    return true;
  }

  /** Takes all of `amount` from today's quota, or takes nothing and throws the upgrade refusal. */
  async function take(viewer: Viewer, quota: Quota, amount: number): Promise<QuotaReceipt> {
    if (!Number.isSafeInteger(amount) || amount < 0)
      throw new RangeError(`${amount} cannot be taken from a quota.`);
    const today = todayOf(viewer);
    if (await alone(today, () => spend(today, quota, amount, viewer.rights[quota])))
      return { ...today, quota, amount };
    throw await viewers.upgradeRefusal(viewer, quota);
  }

  const giveBack = (receipt: QuotaReceipt) =>
    alone(receipt, async () => {
      const used = await repository.used(receipt, receipt.quota);
      await repository.add(receipt, receipt.quota, -Math.min(used, receipt.amount));
    });

  /** Whether the notice may be read in full. The account pays for it once a day at most. */
  async function takeFullNotice(viewer: Viewer, notice: { id: number; province: string | null }) {
    const limit = rightsIn(viewer, notice.province).fullNoticesPerDay;
    if (limit === null) return true;
    const today = todayOf(viewer);
    return alone(today, async () => {
      if (await repository.hasNotice(today, notice.id)) return true;
      const allowed = await spend(today, 'fullNoticesPerDay', 1, limit);
      if (allowed) await repository.addNotice(today, notice.id);
      return allowed;
    });
  }

  async function usage(viewer: Viewer) {
    const today = todayOf(viewer);
    async function useOf(quota: Quota, limit: number | null) {
      const used = await repository.used(today, quota);
      return { limit, used, left: limit === null ? null : Math.max(0, limit - used) };
    }
    const { fullNoticesPerDay } = viewer.provinces ? viewer.baseRights : viewer.rights;
    return {
      fullNotices: await useOf('fullNoticesPerDay', fullNoticesPerDay),
      exportRows: await useOf('exportRowsPerDay', viewer.rights.exportRowsPerDay),
      resetsAt: startOfShanghaiDay(today.day) + dayMs,
    };
  }

  return {
    take,
    giveBack,
    takeFullNotice,
    usage,
    erase: repository.erase,
    removePastDays: () => repository.removeBefore(shanghaiDay(clock.now() - dayMs)),
  };
}

export type Quotas = ReturnType<typeof createQuotas>;
