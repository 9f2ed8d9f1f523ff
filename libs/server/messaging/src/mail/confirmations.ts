import { randomUUID } from 'node:crypto';
import { confirmMailAddress, showMailConfirmation } from '@tw/contract';
import { html, Refusal, route, type Brand, type Platform } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { addressHash } from '../outbox/channel';
import type { Message } from '../outbox/message';
import type { Outbox } from '../outbox/outbox';
import { createAddressesRepository } from './addresses.repository';
import { linkedPage, postButton } from './html-page';
import type { Sender } from './mail-channel';

const unconfirmed = '收件人尚未确认邮箱';
const asksOfUser = { max: 40, windowMs: dayMs };
const asksOfAddress = { max: 5, windowMs: dayMs };

/** Until the reader of an address agrees, it gets only the question, which holds no member's words. */
export function createConfirmations(platform: Platform, outbox: Outbox, isMailOn: boolean) {
  const { clock, limits } = platform;
  const addresses = createAddressesRepository(platform.tables());
  const alone = <Result>(userId: number, work: () => Promise<Result>) =>
    platform.exclusively(`mail-addresses.${userId}`, work);

  async function isConfirmed(userId: number, address: string) {
    return ((await addresses.find(userId, address))?.confirmedAt ?? null) !== null;
  }

  /** Mails the question, unless it is answered already. Gives the reason where it may not be asked now. */
  async function ask(userId: number, to: string, { name, origin }: Sender) {
    if (!isMailOn || (await isConfirmed(userId, to))) return null;
    try {
      const message = '确认邮件发送过于频繁';
      await limits.spend(`mail-confirm.${userId}`, asksOfUser, message);
      await limits.spend(`mail-confirm.${addressHash(to)}`, asksOfAddress, message);
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
    const token = await addresses.tokenFor(userId, to);
    await outbox.send({
      key: `mail-confirmation:${randomUUID()}`,
      topic: 'mail-confirmation',
      userId,
      channel: 'mail',
      to,
      from: { name, origin },
      subject: `【${name}】请确认您的邮箱`,
      text: [
        `${name}的一位用户希望用这个邮箱接收公告推送和提醒。如果您同意，请打开链接确认：`,
        origin + showMailConfirmation.path.replace('{token}', token),
        '如果与您无关，请忽略本邮件：未经确认，我们不会向这个邮箱发送推送和提醒。',
      ].join('\n\n'),
    });
    return null;
  }

  /** As the outbox's, but a mail to a new address waits for its answer. */
  async function send(message: Message) {
    if (message.channel !== 'mail' || !isMailOn) return outbox.send(message);
    const { userId, to, from } = message;
    return alone(userId, async () => {
      if (await isConfirmed(userId, to)) return outbox.send(message);
      if (!(await addresses.find(userId, to))) await ask(userId, to, from);
      return outbox.hold(message, unconfirmed);
    });
  }

  const sendNow: Outbox['sendNow'] = async (message) =>
    message.channel === 'mail' && isMailOn && !(await isConfirmed(message.userId, message.to))
      ? { status: 'stop', reason: unconfirmed }
      : outbox.sendNow(message);

  async function pageFor(token: string, { name }: Brand) {
    const found = await addresses.byToken(token);
    const title = `${name} · 确认邮箱`;
    if (!found) return linkedPage(title, html`<p>确认链接无效。</p>`, 404);
    const content =
      found.confirmedAt === null
        ? html`<p>确认后，${found.address} 将收到这位用户的公告推送和提醒。</p>
            ${postButton('确认接收', confirmMailAddress.path.replace('{token}', token))}`
        : html`<p>已确认。${found.address} 可以接收邮件了。</p>`;
    return linkedPage(title, content, 200);
  }

  return {
    send,
    sendNow,
    ask,
    isConfirmed,
    erase: addresses.erase,
    of: async (userId: number) =>
      (await addresses.of(userId)).map(({ address, confirmedAt }) => ({
        address,
        confirmed: confirmedAt !== null,
      })),
    routes: [
      route(showMailConfirmation, ({ input, brand }) => pageFor(input.token, brand)),
      route(confirmMailAddress, async ({ input: { token }, brand }) => {
        const found = await addresses.byToken(token);
        if (found)
          await alone(found.userId, async () => {
            await addresses.confirm(token, clock.now());
            await outbox.release(found.userId, found.address);
          });
        return pageFor(token, brand);
      }),
    ],
  };
}
