import type { Cheerio, CheerioAPI } from 'cheerio';
import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { baseOf, firstDateIn, squeezed, valueIn } from './page-values';
import { linkedDate, shownDate } from './row-date';
import { addressOf } from './row-link';
import { rowNeighbours } from './row-neighbours';
import { isDateAlone, noticeWords, titleOf } from './row-title';
import type { ListLayout } from './site-layout';

/** What a list says of a notice, as a row to import. */
export type Listed = { title: string; url?: string; publishedAt?: string } & Record<
  string,
  string | undefined
>;

/** A value runs from its label to the next space or bar: `地域：江西 采购人：…`. */
function labelledIn(row: Cheerio<Element>, { link, labelled }: ListLayout) {
  const columns = Object.entries(labelled);
  if (columns.length === 0) return {};
  // A title or an excerpt may hold a label of its own.
  const rest = row.clone();
  rest.find(link).first().remove();
  if (rest.children().not('p').length > 0) rest.children('p').remove();
  const text = squeezed(rest.text()).replaceAll('：', ':');
  return Object.fromEntries(
    columns.map(([name, label]) => {
      const value = text.split(`${label}:`)[1]?.trim().split(/[|\s]/)[0];
      return [name, value?.includes(':') ? undefined : value];
    }),
  );
}

/** A list's header, its pager and an unfilled template often have the shape of its rows. */
const notANotice =
  /^[[<«\s]*([首尾末]页|[上下前后]一?页|更多|more|(项目|公告|信息)?(名称|标题)|序号)[\]>»+.\s]*$|\{\{|\$\{/i;

const textsIn = (node: AnyNode): string[] =>
  isText(node) ? [squeezed(node.data)] : isTag(node) ? node.children.flatMap(textsIn) : [];

/** The pieces of text beside the title. A title or an excerpt may hold a date of its own. */
function piecesOf(nodes: AnyNode[], title: string) {
  const stem = title.replace(/\s/g, '');
  const isExcerpt = (text: string) => text.length > 30 && /[，。]/.test(text);
  const isOfTitle = (text: string) =>
    stem.includes(text.replace(/\s|\.{2,}$|…+$/g, '')) && !isDateAlone(text);
  return nodes
    .flatMap(textsIn)
    .map((text) => text.replace(title, '').trim())
    .filter((text) => text && !isExcerpt(text) && !isOfTitle(text));
}

const datedTooltip = (link: Cheerio<Element>) =>
  /发[布表](时间|日期)[:：]\s*[\d-]{8,10}/.exec(link.attr('title') ?? '')?.slice(0, 1) ?? [];

/** What stands between a row and the next one, or the one before. */
function gapBeside(row: Element, rows: Set<AnyNode>, side: 'next' | 'prev') {
  const gap: AnyNode[] = [];
  for (let node = row[side]; node && !rows.has(node) && gap.length < 8; node = node[side])
    gap.push(node);
  return side === 'next' ? gap : gap.reverse();
}

function readRow(
  $: CheerioAPI,
  element: Element,
  layout: ListLayout,
  base?: string,
  ownLink?: Element,
) {
  const row = $(element);
  const link = ownLink ? $(ownLink) : row.find(layout.link).add(row.filter(layout.link)).first();
  if (!link[0]) return [];
  const title = layout.title ? valueIn(row, layout.title) : titleOf($, link, row);
  const url = addressOf(link[0], base, layout.address);
  return title && !notANotice.test(title)
    ? [{ element, title, url, pieces: [...piecesOf([element], title), ...datedTooltip(link)] }]
    : [];
}

type ReadRow = ReturnType<typeof readRow>[number];

const shortestStrayTitle = 8;

/** The rows with the dated notices among them that the selectors pass over, in the page's order. */
function withStrays(
  $: CheerioAPI,
  rows: ReadRow[],
  layout: ListLayout,
  base: string | undefined,
  now: number,
) {
  const urls = new Set(rows.flatMap(({ url }) => url ?? []));
  const elements = rows.map(({ element }) => element);
  const matched = new Set(elements);
  const strays = rowNeighbours($, elements, layout.container).flatMap(
    ({ element, link, isAlike }) =>
      readRow($, element, { ...layout, title: undefined }, base, link).filter(
        ({ title, url, pieces }) => {
          const beside =
            element.name === 'a' ? piecesOf(gapBeside(element, matched, 'next'), title) : [];
          return (
            !urls.has(url ?? '') &&
            title.length >= shortestStrayTitle &&
            (isAlike || (noticeWords.test(title) && !/(公司|局|中心|\.\w{3,4})$/.test(title))) &&
            (shownDate([...pieces, ...beside], url, now) ?? linkedDate(url, now))
          );
        },
      ),
  );
  if (strays.length === 0) return rows;
  const byElement = new Map([...rows, ...strays].map((row) => [row.element, row]));
  const inOrder = $(elements).add(strays.map(({ element }) => element));
  return inOrder.toArray().flatMap((element) => byElement.get(element) ?? []);
}

/**
 * The page's rows that link to something, or null where it has no such list. With `strays`, also the notices
 * that stand among them in another form.
 */
export function readListPage(
  $: CheerioAPI,
  layout: ListLayout,
  pageUrl?: string,
  { now = Date.now(), strays = false } = {},
): Listed[] | null {
  const container = $(layout.container);
  if (container.length === 0) return null;
  const base = baseOf($, pageUrl);
  const matched = container
    .find(layout.row)
    .toArray()
    .flatMap((element) => readRow($, element, layout, base));
  const rows = strays ? withStrays($, matched, layout, base, now) : matched;
  const isMatched = new Set(matched);

  function datesInRows() {
    return rows.map((row) => {
      const { element, url, pieces } = row;
      if (!layout.date || !isMatched.has(row)) return shownDate(pieces, url, now);
      const named = valueIn($(element), layout.date);
      return firstDateIn(named) ?? shownDate(named.split(' '), url, now);
    });
  }

  /** Some lists have no element for a row: each date stands after its link, or each one before. */
  function datesBesideRows() {
    const elements = new Set(rows.map(({ element }) => element));
    return (['next', 'prev'] as const)
      .map((side) =>
        rows.map(({ element, title, url }) =>
          shownDate(piecesOf(gapBeside(element, elements, side), title), url, now),
        ),
      )
      .find((dates) => dates.every(Boolean));
  }

  const inRows = datesInRows();
  const dates = inRows.some(Boolean) || layout.date ? inRows : datesBesideRows();
  return rows.map(({ element, title, url }, index) => ({
    ...labelledIn($(element), layout),
    title,
    url,
    publishedAt: dates?.[index] ?? linkedDate(url, now),
  }));
}
