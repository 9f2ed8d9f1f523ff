import { html, RawReply, type Markup } from '@tw/server-platform';

/** The frame of a mail, and of the pages that its links open. */
export const htmlPage = (title: string, content: Markup) =>
  html`<!doctype html>
    <html lang="zh-CN">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
      </head>
      <body style="margin:0;padding:16px;background:#f4f6f9;color:#1f2733;font:15px/1.6 sans-serif">
        <main
          style="display:block;max-width:640px;margin:auto;padding:20px;background:#fff;border-radius:8px"
        >
          ${content}
        </main>
      </body>
    </html>`.text;

export const postButton = (label: string, path: string) =>
  html`<form method="post" action="${path}">
    <button
      style="padding:8px 20px;border:0;border-radius:6px;background:#1668c4;color:#fff;font:inherit"
    >
      ${label}
    </button>
  </form>`;

/** A plain page, since the reader of a mail need not have an account. */
export const linkedPage = (title: string, content: Markup, status: number) =>
  new RawReply(
    htmlPage(
      title,
      html`<h1 style="margin:0;font-size:18px">${title}</h1>
        ${content}`,
    ),
    { 'content-type': 'text/html; charset=utf-8' },
    status,
  );
