import { addressOf, baseOf, callIn, squeezed } from '@tw/server-intake';
import type { Page } from './find-list';
import { addressMadeBy } from './script-address';

/** How later pages are addressed. A guess counts only once its page 2 shows other rows. */
export interface Paging {
  nextPages: string;
  maxPages?: number;
  guessed?: boolean;
}

export const pageParameter = /^_?(cur(rent|r)?_?)?(page|paging|p|pn)_?(no|num(ber)?|index|now)?$/i;

/** Relative where it can be, so that it serves the site's other lists too, and never with a host. */
function relativeTo(first: string, address: string) {
  const { pathname, search } = new URL(address);
  const own = new URL(first).pathname;
  const folder = own.replace(/[^/]*$/, '');
  if (pathname === own && search) return search;
  return (pathname.startsWith(folder) ? pathname.slice(folder.length) : pathname) + search;
}

/** Finds the number in page 2's address that counts pages: the one that page 3's has one more of. */
function templateOf(first: string, second: string, third?: string) {
  const written = relativeTo(first, second);
  const templates = [...written.matchAll(/(?<![\d%])[12](?!\d)/g)].map(({ 0: digit, index }) => {
    const at = (text: string) => written.slice(0, index) + text + written.slice(index + 1);
    const leadsTo = (step: number) => new URL(at(String(Number(digit) + step)), first).href;
    const before = written.slice(0, index);
    const merit =
      (third && relativeTo(first, leadsTo(1)) === relativeTo(first, third) ? 8 : 0) +
      (pageParameter.test(/(\w+)=$/.exec(before)?.[1] ?? '') ? 4 : 0) +
      (first.includes(written.slice(Math.max(0, index - 6), index + 1)) ? -2 : 0) +
      (digit === '2' ? 1 : 0);
    return { template: at(digit === '2' ? '{page}' : '{index}'), merit };
  });
  const [best] = templates.reverse().sort((a, b) => b.merit - a.merit);
  return best && best.merit >= (third ? 8 : 0) ? best.template : undefined;
}

function fromLinks({ $, html, url }: Page): Paging | undefined {
  const buttons = $('a, [onclick], option').toArray();
  function targetOf(label: RegExp) {
    const targets = buttons
      .filter((button) => label.test(squeezed($(button).text()) || (button.attribs.title ?? '')))
      .map((button) => {
        const call = callIn(button);
        const plain = addressOf(button, baseOf($, url));
        return plain ?? (call && addressOf(button, url, addressMadeBy(call.name, html)));
      });
    return targets.findLast((target) => target && target !== url);
  }
  const second =
    targetOf(/^[[第]?2[\]页]?$/) ?? targetOf(/^\[?(下一?页|后一?页|next|[>›»])[\]\s>›»]*$/i);
  const nextPages = second && templateOf(url, second, targetOf(/^[[第]?3[\]页]?$/));
  return nextPages ? { nextPages } : undefined;
}

/** The pagers that sites draw with a script, each by what it leaves in the page. */
const drawnPagers: [RegExp, (found: string[]) => string][] = [
  // TRS counts from 0; its relative, which names the element first, counts from 1.
  [
    /createPageHTML\(\s*['"]?\d+['"]?\s*,\s*['"]?\d+['"]?\s*,\s*['"]([\w-]+)['"]\s*,\s*['"](\w+)/,
    ([, name, suffix]) => `${name}_{index}.${suffix}`,
  ],
  [
    /createPageHTML\(\s*['"][\w-]+['"]\s*,\s*\d+\s*,\s*\d+\s*,\s*['"]([\w-]+)['"]\s*,\s*['"](\w+)/,
    ([, name, suffix]) => `${name}_{page}.${suffix}`,
  ],
  [
    /Pager\(\{[^}]{0,80}prefix:\s*['"](\w+)['"]\s*,\s*suffix:\s*['"](\w+)/,
    ([, name, suffix]) => `${name}_{index}.${suffix}`,
  ],
  [
    /currentPage\s*=\s*0\b[^]{0,3000}?\bindex\\?["']?\s*\+?\s*["']?_["']\s*\+[^;]{0,40}?\.["']?\s*\+?\s*["']?(s?html?)/,
    ([, suffix]) => `index_{index}.${suffix}`,
  ],
  // Epoint
  [/pageIndex\s*\+\s*1\s*\)\s*\+\s*['"]\.html/, () => '{page}.html'],
];

function fromScripts({ html }: Page): Paging | undefined {
  const [nextPages] = drawnPagers.flatMap(([sign, template]) => {
    const found = sign.exec(html);
    return found ? [template(found)] : [];
  });
  // Epoint asks for a captcha past the pages that it has published as files.
  const published = Number(/pageIndex\s*<\s*([1-9]\d?)\s*\)/.exec(html)?.[1]) || undefined;
  return nextPages ? { nextPages, maxPages: published } : undefined;
}

function guesses({ $, html, url }: Page): Paging[] {
  const { pathname, searchParams } = new URL(url);
  const names = [
    ...searchParams.keys(),
    ...$('input[name], select[name]')
      .toArray()
      .map(({ attribs }) => attribs.name ?? ''),
    ...[...html.matchAll(/[?&](\w+)=['"]\s*\+/g)].map(([, name = '']) => name),
  ];
  const byParameter = names
    .filter((name) => pageParameter.test(name))
    .slice(0, 1)
    .map((name) => {
      const query = new URLSearchParams(searchParams);
      query.set(name, query.get(name) === '0' ? 'INDEX' : 'PAGE');
      return `?${query.toString().replace(`${name}=INDEX`, `${name}={index}`).replace(`${name}=PAGE`, `${name}={page}`)}`;
    });
  const linked = /\d\.([sj]?html?)\b/.exec(html)?.[1] ?? 'html';
  const [, stem = 'index', one, suffix = linked] = /([^/]*?)(1?)\.(\w*html?)$/.exec(pathname) ?? [];
  const byName = one
    ? [`${stem}{page}.${suffix}`]
    : [`${stem}_{index}.${suffix}`, `${stem}_{page}.${suffix}`, `{page}.${suffix}`];
  return [...byParameter, ...byName].map((nextPages) => ({ nextPages, guessed: true }));
}

/** The ways to page 2, likeliest first. */
export function findPagings(page: Page): Paging[] {
  const stated = fromLinks(page) ?? fromScripts(page);
  return stated ? [stated] : guesses(page);
}
