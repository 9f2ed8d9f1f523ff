import { resubscribeMail, showUnsubscribePage, unsubscribeMail, type Call } from '@tw/contract';
import { html, RawReply, route, type Brand } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import { htmlPage } from '../messages/html-page';
import type { Recipient } from './recipients.repository';

const button = (label: string, { path }: Call, { unsubscribeToken }: Recipient) =>
  html`<form method="post" action="${path.replace('{token}', unsubscribeToken)}">
    <button
      style="padding:8px 20px;border:0;border-radius:6px;background:#1668c4;color:#fff;font:inherit"
    >
      ${label}
    </button>
  </form>`;

function contentFor(recipient: Recipient | undefined) {
  if (!recipient) return html`<p>退订链接无效，或该邮箱已不在接收人之列。</p>`;
  if (recipient.unsubscribedAt !== null)
    return html`<p>已退订。${recipient.address} 不会再收到这个账号的订阅邮件。</p>
      ${button('恢复接收', resubscribeMail, recipient)}`;
  return html`<p>${recipient.address} 正在接收这个账号的订阅邮件，退订后将不再收到。</p>
    ${button('确认退订', unsubscribeMail, recipient)}`;
}

/** Plain pages, since the reader of an e-mail need not have an account. */
export function unsubscribeRoutes({ platform, stored }: Dependencies) {
  async function pageFor(token: string, { name }: Brand) {
    const recipient = await stored.recipients.byToken(token);
    const title = `${name} · 退订邮件`;
    return new RawReply(
      htmlPage(
        title,
        html`<h1 style="margin:0;font-size:18px">${title}</h1>
          ${contentFor(recipient)}`,
      ),
      { 'content-type': 'text/html; charset=utf-8' },
      recipient ? 200 : 404,
    );
  }

  return [
    route(showUnsubscribePage, ({ input, brand }) => pageFor(input.token, brand)),
    route(unsubscribeMail, async ({ input, brand }) => {
      await stored.recipients.unsubscribe(input.token, platform.clock.now());
      return pageFor(input.token, brand);
    }),
    route(resubscribeMail, async ({ input, brand }) => {
      await stored.recipients.resubscribe(input.token);
      return pageFor(input.token, brand);
    }),
  ];
}
