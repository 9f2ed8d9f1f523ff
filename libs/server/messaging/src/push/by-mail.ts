import { pageUrl } from '@tw/contract';
import { html } from '@tw/server-platform';
import { htmlPage } from '../mail/html-page';
import type { Sender } from '../mail/mail-channel';
import type { Bulletin, BulletinEntry, PushRoute } from './push-route';

const entryMarkup = (site: Sender, { title, path, facts, why }: BulletinEntry) =>
  html`<div style="padding:12px 0;border-top:1px solid #e4e8ee">
    <a href="${pageUrl(site, path)}" style="color:#1668c4;font-weight:bold;text-decoration:none"
      >${title}</a
    >
    <div style="font-size:14px">${facts}</div>
    <div style="font-size:13px;color:#5c6675">${why}</div>
  </div>`;

const wayOut = (url: string) => ({
  lines: [`不想再收到此类邮件？退订：${url}`],
  markup: html`<p style="margin:12px 0 0;font-size:13px;color:#5c6675">
    不想再收到此类邮件？<a href="${url}" style="color:#5c6675">退订</a>
  </p>`,
  headers: {
    'List-Unsubscribe': `<${url}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  },
});

function mailOf({ from, section, entries, unsubscribeUrl, ...bulletin }: Bulletin) {
  const subject = `【${from.name}】${bulletin.subject}`.replace(/\s+/g, ' ');
  const footer = unsubscribeUrl ? wayOut(unsubscribeUrl) : undefined;
  const paragraphs = entries.map(({ title, facts, why, path }) =>
    [title, facts, why, pageUrl(from, path)].filter(Boolean).join('\n'),
  );
  return {
    from: { name: from.name, origin: from.origin },
    subject,
    text: [...paragraphs, ...(footer?.lines ?? [])].join('\n\n'),
    html: htmlPage(
      subject,
      html`<h1 style="margin:0 0 12px;font-size:17px">${from.name} · ${section}</h1>
        ${entries.map((entry) => entryMarkup(from, entry))} ${footer?.markup ?? ''}`,
    ),
    headers: footer?.headers,
  };
}

export const byMail = (isConfigured: boolean): PushRoute => ({
  check: () => (isConfigured ? null : '本站尚未开通邮件服务，请改用群机器人或联系客服'),
  normalise: (address) => address.toLowerCase(),
  show: (address) => address,
  needsConsent: true,
  noticesPerMinute: 200,
  compose: ({ address }, bulletin) => [
    {
      content: { channel: 'mail', to: address, ...mailOf(bulletin) },
      held: bulletin.entries.length,
    },
  ],
});
