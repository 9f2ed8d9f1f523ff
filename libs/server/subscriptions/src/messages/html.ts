const entities: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

export interface Markup {
  markup: string;
}

type Value = string | Markup | readonly Markup[];

function markupOf(value: Value): string {
  if (typeof value === 'string') return value.replace(/[&<>"']/g, (mark) => entities[mark] ?? mark);
  return [value]
    .flat()
    .map(({ markup }) => markup)
    .join('');
}

/** A template in which every string is text. Only another template's result is taken as markup. */
export const html = (parts: TemplateStringsArray, ...values: Value[]): Markup => ({
  markup: String.raw({ raw: parts }, ...values.map(markupOf)),
});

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
    </html>`.markup;
