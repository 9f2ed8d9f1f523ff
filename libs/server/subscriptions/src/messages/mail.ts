import { showUnsubscribePage } from '@tw/contract';
import { htmlPage } from '@tw/server-messaging';
import { html, type Brand } from '@tw/server-platform';
import type { Digest, DigestEntry } from './digest';

type Site = Pick<Brand, 'name' | 'origin'>;

export const linkTo = ({ origin }: Site, path: string) => `${origin}/admin${path}`;

const entryMarkup = (site: Site, { title, path, facts, why }: DigestEntry) =>
  html`<div style="padding:12px 0;border-top:1px solid #e4e8ee">
    <a href="${linkTo(site, path)}" style="color:#1668c4;font-weight:bold;text-decoration:none"
      >${title}</a
    >
    <div style="font-size:14px">${facts}</div>
    <div style="font-size:13px;color:#5c6675">${why}</div>
  </div>`;

export function mailOf({ title, entries }: Digest, site: Site, unsubscribeToken: string) {
  const unsubscribe = site.origin + showUnsubscribePage.path.replace('{token}', unsubscribeToken);
  const subject = `【${site.name}】${title}`.replace(/\s+/g, ' ');
  const paragraphs = entries.map((entry) =>
    [entry.title, entry.facts, entry.why, linkTo(site, entry.path)].filter(Boolean).join('\n'),
  );
  return {
    subject,
    text: [...paragraphs, `不想再收到此类邮件？退订：${unsubscribe}`].join('\n\n'),
    html: htmlPage(
      subject,
      html`<h1 style="margin:0 0 12px;font-size:17px">${site.name} · 订阅推送</h1>
        ${entries.map((entry) => entryMarkup(site, entry))}
        <p style="margin:12px 0 0;font-size:13px;color:#5c6675">
          不想再收到此类邮件？<a href="${unsubscribe}" style="color:#5c6675">退订</a>
        </p>`,
    ),
    headers: {
      'List-Unsubscribe': `<${unsubscribe}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}
