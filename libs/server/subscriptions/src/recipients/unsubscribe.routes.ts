import type { Call } from '@tw/contract';
import { resubscribeMail, showUnsubscribePage, unsubscribeMail } from '@tw/contract-subscriptions';
import { linkedPage, postButton } from '@tw/server-messaging';
import { html, route, type Brand } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import type { Post } from '../messages/post';
import type { Recipient } from './recipients.repository';

const button = (label: string, { path }: Call, { unsubscribeToken }: Recipient) =>
  postButton(label, path.replace('{token}', unsubscribeToken));

function contentFor(recipient: Recipient | undefined) {
  if (!recipient) return html`<p>退订链接无效，或该邮箱已不在接收人之列。</p>`;
  if (recipient.unsubscribedAt !== null)
    return html`<p>已退订。${recipient.address} 不会再收到这个账号的订阅邮件。</p>
      ${button('恢复接收', resubscribeMail, recipient)}`;
  return html`<p>${recipient.address} 正在接收这个账号的订阅邮件，退订后将不再收到。</p>
    ${button('确认退订', unsubscribeMail, recipient)}`;
}

export function unsubscribeRoutes({ platform, stored }: Dependencies, post: Post) {
  async function pageFor(token: string, { name }: Brand) {
    const recipient = await stored.recipients.byToken(token);
    return linkedPage(`${name} · 退订邮件`, contentFor(recipient), recipient ? 200 : 404);
  }

  return [
    route(showUnsubscribePage, ({ input, brand }) => pageFor(input.token, brand)),
    route(unsubscribeMail, async ({ input: { token }, brand }) => {
      const recipient = await stored.recipients.byToken(token);
      if (recipient)
        await post.stopSending(recipient, '接收人已退订', () =>
          stored.recipients.unsubscribe(token, platform.clock.now()),
        );
      return pageFor(token, brand);
    }),
    route(resubscribeMail, async ({ input, brand }) => {
      await stored.recipients.resubscribe(input.token);
      return pageFor(input.token, brand);
    }),
  ];
}
