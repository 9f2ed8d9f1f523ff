import { parseTime } from '@tw/notice-reader';
import { noticeWords } from '@tw/server-intake';
import { epointSearch, gpcms, type JsonSite, yzb, zcy } from '../presets/families';
import { arrayNamed } from '../readers/site-request';
import { parseJson, valueAt } from '../readers/template';
import { pageParameter } from './find-pager';

type JsonRow = Record<string, unknown>;

const deepest = 6;
const isRow = (value: unknown): value is JsonRow =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function unwrapped(value: unknown) {
  try {
    return typeof value === 'string' && /^\s*[[{]/.test(value) ? parseJson(value) : value;
  } catch {
    return value;
  }
}

/** Every array of objects in a reply, with its path. */
function tablesIn(given: unknown, path: string[] = []): { path: string[]; rows: JsonRow[] }[] {
  const value = unwrapped(given);
  if (Array.isArray(value))
    return value.length > 0 && value.every(isRow) ? [{ path, rows: value }] : [];
  if (!isRow(value) || path.length === deepest) return [];
  return Object.entries(value).flatMap(([key, inner]) => tablesIn(inner, [...path, key]));
}

interface Role {
  /** Names that the key may have, likeliest first. */
  names: RegExp[];
  not?: RegExp;
  holds(value: string): unknown;
}

const roles = {
  title: {
    names: [
      /^title$/i,
      /title|bt$|subject/i,
      /(notice|bulletin|pro?j(ect)?|tender)_?name|mc$/i,
      /^name$/i,
    ],
    not: /type|categor|channel|org|user|area|sub_?title|short/i,
    holds: (value) => value.length >= 5 && value.length < 300 && /\p{sc=Han}/u.test(value),
  },
  url: {
    names: [
      /^(url|link|href)$/i,
      /(link|pub|info|detail|doc|page)_?url/i,
      /url|link|href/i,
      /path/i,
    ],
    not: /im(g|age)|pic|logo|icon|thumb|file|attach/i,
    holds: (value) => /^(https?:\/\/|\.{0,2}\/)\S+$/.test(value),
  },
  publishedAt: {
    names: [
      /pub|release|reltime|fb|fabu|webdate|infodate|send|notice_?(time|date)/i,
      /^(date|time)$|create|add|start|begin/i,
      /date|time|sj$|rq$/i,
    ],
    not: /end|open|kb|dead|close|expire|modif|update|jz/i,
    holds: (value) => parseTime(value) !== null,
  },
  html: {
    names: [/content|html|body|text|nr$/i],
    // A search engine's excerpt is plain text.
    holds: (value) => value.length > 200 && /<\w|&lt;\w/.test(value),
  },
  id: {
    names: [/^(id|guid|uuid)$/i, /(notice|bulletin|article|info|auto|doc)_?(gu)?id$/i, /id$/i],
    holds: (value) => value.length < 100,
  },
} satisfies Record<string, Role>;

/** The key whose name and values both fit a role. Titles, addresses and ids differ from row to row. */
function keyFor(rows: JsonRow[], { names, not, holds }: Role, distinctShare = 0, share = 0.8) {
  const keys = [...new Set(rows.flatMap(Object.keys))].filter(
    (key) => /^[a-z_][\w.]*$/i.test(key) && !not?.test(key),
  );
  return names
    .flatMap((name) => keys.filter((key) => name.test(key)))
    .find((key) => {
      const values = rows
        .map((row) => row[key])
        .filter((value) => /string|number/.test(typeof value));
      const fitting = values.map(String).filter(holds);
      return (
        fitting.length >= rows.length * share &&
        new Set(fitting).size >= rows.length * distinctShare
      );
    });
}

/** The families whose rows are known by these keys, and so the address of their notices. */
function familyOf(row: JsonRow, address: string) {
  const site = { address, codes: [] };
  const families: [string[], () => JsonSite][] = [
    [['linkurl', 'categorynum'], () => epointSearch(site)],
    [['articleId', 'pathName'], () => zcy(site)],
    [['url', 'quoteEndTime'], () => yzb(site)],
    [
      ['noticeTime', 'openTenderCode'],
      () => gpcms({ ...site, siteId: '', channel: '', noticePath: '/maincms-web/noticeGd' }),
    ],
  ];
  return families.find(([keys]) => keys.every((key) => key in row))?.[1]();
}

/** A row may keep its addresses in an object of their own, one for each kind of device. */
const innerValues = (row: JsonRow) =>
  Object.fromEntries(
    Object.entries(row).flatMap(([key, value]) => {
      const inner = unwrapped(value);
      return isRow(inner)
        ? Object.entries(inner).map(([part, each]) => [`${key}.${part}`, each])
        : [];
    }),
  );

function fieldsOf(rows: JsonRow[]) {
  const url = keyFor(rows, roles.url, 0.8) ?? keyFor(rows.map(innerValues), roles.url, 0.8);
  const keys = {
    title: keyFor(rows, roles.title, 0.5),
    url,
    publishedAt: keyFor(rows, roles.publishedAt),
    // With no page to open, a body in a few rows is better than none.
    html: keyFor(rows, roles.html, 0, url ? 0.8 : 0.1),
  };
  return Object.fromEntries(
    Object.entries(keys).flatMap(([field, key]) => (key ? [[field, `{${key}}`]] : [])),
  ) as Partial<Record<keyof typeof keys, string>>;
}

/** The pasted address as a request, with its page number as a placeholder. */
function requestOf({ pathname, searchParams }: URL) {
  const query = Object.fromEntries(searchParams);
  const page = Object.keys(query).find((key) => pageParameter.test(key) || key === 'current');
  if (page) query[page] = query[page] === '0' ? '{index}' : '{page}';
  return { request: { path: pathname, query }, ...(!page && { maxPages: 1 }) };
}

/** Settings for a reply in JSON that lists notices. `unlinked` where nothing says how to open one. */
export function findJsonList(reply: unknown, url: URL) {
  const [best] = tablesIn(reply)
    .map((table) => ({ ...table, fields: fieldsOf(table.rows) }))
    .map((table) => {
      const { title = '', publishedAt } = table.fields;
      const titles = table.rows.map((row) => String(row[title.slice(1, -1)] ?? ''));
      const notices = titles.filter((each) => each.length >= 10 && noticeWords.test(each)).length;
      return { ...table, merit: title ? 2 * notices + (publishedAt ? titles.length : 0) : 0 };
    })
    .sort((a, b) => b.merit - a.merit);
  if (!best?.merit) return undefined;

  const { path, rows, fields } = best;
  const family = familyOf(rows[0] ?? {}, url.origin);
  const id = keyFor(rows, roles.id, 1);
  const unlinked = !family && !fields.url;
  if (unlinked && !id) return undefined;
  const total = ['total', 'totalcount', 'totalCount', 'count', 'totalElements']
    .map((key) => [...path.slice(0, -1), key].join('.'))
    .find((each) => Number(valueAt(reply, each)) >= rows.length);
  const settings: JsonSite = {
    type: 'json',
    address: url.origin,
    ...requestOf(url),
    pageSize: Math.min(rows.length, 500),
    rows: path.join('.'),
    total,
    fields: family
      ? { ...family.fields, ...fields, url: family.fields?.url }
      : { ...(unlinked && { url: `/?id={${id}}` }), ...fields },
    notice: fields.html || unlinked ? { from: 'row' } : family?.notice,
  };
  return { settings, unlinked, merit: best.merit };
}

/** Settings for a page that holds its rows as JSON in a script, with their dates and addresses. */
export function findEmbeddedList(html: string, url: URL) {
  const names = [...html.matchAll(/\b(\w{1,40})["']?\s*[:=]\s*\[\s*\{\s*"/g)].map(
    ([, name = '']) => name,
  );
  const lists = [...new Set(names)].slice(0, 20).flatMap((variable) => {
    const list = findJsonList(unwrapped(arrayNamed(variable, html)), url);
    const isOfNotices = list && !list.unlinked && list.settings.fields?.publishedAt;
    return isOfNotices && !/nav|menu|channel|column|hot|recommend|banner/i.test(variable)
      ? [{ ...list, settings: { ...list.settings, address: url.origin + url.pathname, variable } }]
      : [];
  });
  return lists.sort((a, b) => b.merit - a.merit)[0];
}
