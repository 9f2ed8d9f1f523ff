import { pageUrl } from '@tw/contract';
import type { UpToMembership } from '@tw/server-membership';
import { Refusal, type Brand } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import type { FileKind, FileOrder, Made, News } from './file-kind';
import { underWay, type FileOrdersRepository } from './file-orders.repository';

/** Writes an order's file, settles its charge and tells the member. It is safe to repeat. */
export function createMaking<Order extends FileOrder, Choice>(
  { platform, messaging, membership }: UpToMembership,
  kind: FileKind<Order, Choice>,
  stored: FileOrdersRepository,
) {
  async function write(order: Order) {
    const viewer = await membership.viewerOfUser(order.userId);
    if (!viewer) throw new Error('The account cannot be used.');
    return { ...(await kind.write(order, viewer)), brand: await platform.brands.get(viewer.brand) };
  }

  /** False where another process has ended the order. */
  async function end(order: Order, outcome: Partial<FileOrder>) {
    if (!(await stored.move(order.id, underWay, { ...outcome, charge: null }))) return false;
    if (order.charge) await kind.settle({ ...order, ...outcome }, order.charge);
    return true;
  }

  function tell(order: Order, outcome: 'done' | 'failed', news: News) {
    const { id, userId } = order;
    const topic = `${kind.noun}-${outcome}`;
    const link = kind.pathOf(order);
    return messaging.send({
      channel: 'inbox',
      key: `${topic}:${id}`,
      topic,
      userId,
      link,
      ...news,
    });
  }

  async function fail(order: Order) {
    if (await end(order, { ...kind.resets?.failed, status: 'failed' }))
      await tell(order, 'failed', kind.failure(order));
  }

  async function finish(order: Order, { columns, news, mail, brand }: Made & { brand: Brand }) {
    const expiresAt = platform.clock.now() + kind.keptDays * dayMs;
    if (!(await end(order, { ...columns, status: 'done', expiresAt }))) return;
    await tell(order, 'done', news);
    if (!order.email) return;
    await messaging.send({
      channel: 'mail',
      key: `${kind.noun}-mail:${order.id}`,
      topic: `${kind.noun}-done`,
      userId: order.userId,
      to: order.email,
      from: { name: brand.name, origin: brand.origin },
      subject: mail.title,
      text: `${mail.body}\n登录后即可下载：${pageUrl(brand, kind.pathOf(order))}`,
    });
  }

  return async ({ id }: { id: number }) => {
    const order = await kind.find(id);
    if (!order || !underWay.includes(order.status)) return;
    const made = await write(order).catch((error: unknown) => {
      // The search will be back, and the job is tried again until it is.
      if (error instanceof Refusal && error.reason === 'unavailable') throw error;
      platform.log.error({ err: error, [`${kind.noun}Id`]: id }, `the ${kind.noun} failed`);
    });
    await platform.transaction(() => (made ? finish(order, made) : fail(order)));
    // The account was closed while the file was being written.
    if (!(await kind.find(id))) await platform.files.remove(order.file);
  };
}
