import type { Entry } from '../presets/preset';
import type { SourceProblem } from '../problems';
import { CollectorStop, type Link } from '../readers/collector';
import { parsePage, refuseHalfPage } from '../readers/fetched-page';
import type { PoliteClient } from '../readers/polite-client';
import { parseReply } from '../readers/site-request';
import { familyOf } from './family-signs';
import { findList, type List, type Page } from './find-list';
import { type Finding, finding } from './findings';
import { htmlSource } from './html-list';
import { findEmbeddedList, findJsonList } from './json-list';
import { barrierOn, innerPageOf, isShell, ownScripts, siteNameOf } from './pasted-page';
import { newestRows, stopIn } from './trial';

export interface Found {
  /** As `sources add` takes them. */
  settings: { label: string } & Record<string, unknown>;
  links: Link[];
  warnings: Finding[];
}

interface Search {
  client: PoliteClient;
  now: number;
  /** The catalogue's entry for the site. */
  known?: Entry;
}

const mostHops = 2;

type JsonList = NonNullable<ReturnType<typeof findJsonList>>;

async function fromJson(list: JsonList, text: string, label: string, { client, now }: Search) {
  const settings = { label, ...list.settings };
  const links = await newestRows(settings, { ...client, page: async () => text }, now);
  const warnings = [
    ...(list.unlinked ? [finding('noAddresses')] : []),
    ...(list.settings.maxPages === 1 ? [finding('onePage')] : []),
  ];
  return { settings, links, warnings };
}

async function fromHtml(page: Page, list: List, { client, known }: Search) {
  const { settings, links, warnings } = await htmlSource(page, list, client);
  if (await stopIn(() => refuseHalfPage(page.url, page.html))) warnings.push(finding('halfPage'));
  const preset: Found['settings'] = known?.settings ?? { label: siteNameOf(page) };
  const { label, province, city } = preset;
  // The catalogue knows where this site keeps a notice's text.
  const {
    detail = {},
    notice,
    noticeHost,
  } = preset.type === 'site' ? preset : ({} as typeof preset);
  return {
    settings: { label, province, city, ...settings, detail, notice, noticeHost },
    links,
    warnings,
  };
}

/** Asks for a shell's list as the catalogue says, for the pasted column first, or else as its family does. */
async function fromShell(page: Page, url: URL, text: string, { client, now, known }: Search) {
  const family = familyOf({ url, text });
  const guesses = family?.guesses.map((site) => ({ label: siteNameOf(page), ...site })) ?? [];
  const preset = known?.settings && { ...known.settings, address: url.origin };
  const column = preset?.type === 'json' && guesses[0] && { ...preset, lists: guesses[0].lists };
  let fault: SourceProblem | undefined;
  for (const settings of preset ? [column || [], preset].flat() : guesses) {
    const links = await stopIn(() => newestRows(settings, client, now));
    if (!(links instanceof CollectorStop)) return { settings, links, warnings: [] };
    // A site that says no is not asked again in another way.
    if (links.cause === 'captcha' || links.cause === 'throttled') throw links;
    fault ??= links.problem;
  }
  const name = family?.name ?? preset?.label;
  return fault && name ? finding('familyFailed', { family: name, fault }) : undefined;
}

const isLinked = (list: List) => list.rows.some(({ url }) => url);

/** How the list at an address can be collected, or why it cannot. */
export async function findSource(pasted: URL, search: Search, hops = 0): Promise<Found | Finding> {
  const { client, now } = search;
  const { status, text: html, url } = await client.open(pasted.href);
  const reply = await stopIn(() => parseReply(url, html));
  if (status === 200 && !(reply instanceof CollectorStop)) {
    const rows = findJsonList(reply, new URL(url));
    return rows ? fromJson(rows, html, pasted.hostname.slice(0, 50), search) : finding('noList');
  }

  const page = { $: await parsePage(url, html), html, url };
  let list = status === 200 ? findList(page, now) : undefined;
  if (list && isLinked(list)) return fromHtml(page, list, search);
  const embedded = status === 200 && findEmbeddedList(html, new URL(url));
  if (embedded) return fromJson(embedded, html, siteNameOf(page), search);
  const barrier = list ? undefined : barrierOn(page, status);
  if (barrier) return barrier;
  if (status !== 200) return finding('refused', { status });

  const scripts = await stopIn(() => ownScripts(page, client));
  const text = `${html}\n${typeof scripts === 'string' ? scripts : ''}`;
  list &&= findList({ ...page, html: text }, now);
  if (list && isLinked(list)) return fromHtml(page, list, search);

  const asked = await fromShell(page, pasted, text, search);
  if (asked && 'settings' in asked) return asked;
  if (list) return finding('scriptedLinks', { rows: list.rows.length });
  const inner = hops < mostHops && innerPageOf(page);
  const framed = inner && (await stopIn(() => findSource(new URL(inner), search, hops + 1)));
  if (framed && 'settings' in framed) return framed;
  return asked ?? finding(isShell(page) ? 'shell' : 'noList');
}
