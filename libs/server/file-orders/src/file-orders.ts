import { createReadStream } from 'node:fs';
import type { Goods } from '@tw/server-billing';
import type { UpToMembership } from '@tw/server-membership';
import { defineJob, handle, persistent, RawReply, Refusal, type Viewer } from '@tw/server-platform';
import { hourMs } from '@tw/vocabulary';
import type { FileKind, FileOrder } from './file-kind';
import { createFileOrdersRepository, underWay } from './file-orders.repository';
import { createMaking } from './making';

const orderingLimit = { max: 60, windowMs: hourMs };

const isStartable = (order?: FileOrder) => order?.status === 'unpaid' || order?.status === 'failed';

export function createFileOrders<Order extends FileOrder, Choice>(
  lower: UpToMembership,
  kind: FileKind<Order, Choice>,
) {
  const { platform, messaging, billing, membership } = lower;
  const { refusals } = kind;
  const name = `${kind.noun}s`;
  const stored = createFileOrdersRepository(platform.tables(), kind.table);
  const writeJob = defineJob<{ id: number }>(`${name}.write`);

  async function own({ userId }: Viewer, id: number) {
    const order = await kind.find(id);
    if (!order || order.userId !== userId) throw new Refusal('notFound', refusals.missing);
    return order;
  }

  const withOwn = <T>(viewer: Viewer, id: number, work: (order: Order) => Promise<T>) =>
    platform.exclusively(`${name}:${viewer.accountId}`, async () => work(await own(viewer, id)));

  /** Starts the order where it is covered, and else returns what must be bought first. */
  const start = (viewer: Viewer, id: number) =>
    withOwn(viewer, id, async (order) => {
      if (!isStartable(order)) return null;
      const taken = await kind.take(viewer, order);
      if ('toBuy' in taken) return taken.toBuy;
      await stored.move(id, [order.status], { status: 'waiting', charge: taken.charge });
      await platform.jobs.enqueue(writeJob, { id });
      return null;
    });

  async function resume(viewer: Viewer, id: number) {
    const choice = await start(viewer, id);
    const toPay = choice ? await billing.order(viewer, { kind: kind.goods.kind, choice }) : null;
    return { ...(await own(viewer, id)), orderNo: toPay?.orderNo ?? null };
  }

  // A payment buys for the account, not for one order. So a payment that comes late or twice, or a
  // file that fails, loses nothing: what was bought waits for the next order.
  const goods: Goods<Choice, Choice> = {
    ...kind.goods,
    isDue: async (item) => isStartable(await kind.find(kind.purchaseOf(item).id)),
    async fulfil({ accountId, item }) {
      const { id, units } = kind.purchaseOf(item);
      await kind.addBought(accountId, units);
      const order = await kind.find(id);
      const viewer = order && (await membership.viewerOfUser(order.userId));
      if (viewer) await start(viewer, id);
    },
    revoke: ({ accountId, item }) => kind.addBought(accountId, -kind.purchaseOf(item).units),
  };

  return {
    goods,
    job: persistent(handle(writeJob, createMaking(lower, kind, stored))),
    own,
    resume,

    /** `insert` stores the order as unpaid, unless it is there already, and gives its id. */
    async place(viewer: Viewer, email: string | null | undefined, insert: () => Promise<number>) {
      if (email && !messaging.mailConfigured)
        throw new Refusal('conflict', '本站未开通邮件发送，请直接下载');
      await platform.limits.spend(`${name}:${viewer.userId}`, orderingLimit, refusals.tooFrequent);
      return resume(viewer, await insert());
    },

    download({ status, file }: Order, contentType: string, fileName: string) {
      if (status !== 'done')
        throw new Refusal('conflict', status === 'expired' ? refusals.expired : refusals.notMade);
      return RawReply.download(createReadStream(platform.files.path(file)), contentType, fileName);
    },

    remove: (viewer: Viewer, id: number) =>
      withOwn(viewer, id, async ({ status, file }) => {
        if (underWay.includes(status)) throw new Refusal('conflict', refusals.underWay);
        await stored.remove(id);
        await platform.discardFile(file);
      }),

    async expire() {
      for (const { id, status, file } of await stored.lapsed(platform.clock.now()))
        await platform.transaction(async () => {
          if (await stored.move(id, [status], { ...kind.resets?.expired, status: 'expired' }))
            await platform.discardFile(file);
        });
    },

    async erase(userId: number) {
      for (const { id, file } of await stored.ofUser(userId)) {
        await platform.files.remove(file);
        await stored.remove(id);
      }
    },
  };
}
