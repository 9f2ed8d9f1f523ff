import { noticeWords, squeezed, titleOf } from '@tw/server-intake';
import type { CheerioAPI } from 'cheerio';
import { type Element, isTag } from 'domhandler';

/** Rows of one shape side by side, each with the link that opens it. */
export interface RowGroup {
  container: Element;
  rows: { row: Element; link: Element }[];
}

const clickable = 'body [href], [onclick], [data-url], [data-href]';
/** A row often links to its buyer or its agent too, whose name may be longer than the title. */
export const organisation = /(公司|局|委员会|政府|事务所)$/;
const shortestTitle = 5;
const mostLinks = 3000;

export function ancestorsOf(element: Element): Element[] {
  const chain = [];
  for (let node = element.parent; node && isTag(node); node = node.parent) chain.push(node);
  return chain;
}

/** The elements from just below `top` down to `element`. */
export const stepsDown = (top: Element, element: Element) =>
  [element, ...ancestorsOf(element)].slice(0, ancestorsOf(element).indexOf(top) + 1).reverse();

function titleLinks($: CheerioAPI) {
  return $(clickable)
    .slice(0, mostLinks)
    .toArray()
    .filter((link) => {
      const [row] = [link, ...ancestorsOf(link)].filter(({ name }) => /^(li|tr|dd)$/.test(name));
      const title = titleOf($, $(link), row ? $(row) : $(link).parent());
      return title.length >= shortestTitle && title.length < 300 && !title.includes('{{');
    });
}

/** The list with the wrappers that hold nothing else. */
function blockOf($: CheerioAPI, list: Element): Element {
  const [wrapper] = ancestorsOf(list);
  const isAlone = wrapper?.name === 'div' && $(list).siblings().length === 0;
  return isAlone ? blockOf($, wrapper) : list;
}

/** The folder that the rows lead to, whatever its numbers. */
const foldersOf = ({ rows }: RowGroup) =>
  rows.map(({ link }) => (link.attribs.href ?? '').replace(/[^/]*$|\d/g, ''));

/** Sites cut one list into blocks of five, with nothing but a rule between them. */
function blocksJoined($: CheerioAPI, groups: RowGroup[]): RowGroup[] {
  type Placed = RowGroup & { block: Element };
  // Tabs and side-bars are wrapped alike too, but lead elsewhere.
  const isWrappedAlike = (last: Placed, next: Placed) =>
    last.block.attribs.class === next.block.attribs.class &&
    last.rows.length >= next.rows.length &&
    foldersOf(next).some((folder) => foldersOf(last).includes(folder));
  // A page may hold its list twice, for wide screens and for narrow ones.
  const isCopy = (last: Placed, next: Placed) =>
    new Set(
      [last, next].map(({ rows }) => $(rows[0]?.link).text().trim() + rows[0]?.link.attribs.href),
    ).size === 1;
  const runsOn = (last: Placed, next: Placed) =>
    last.block !== next.block &&
    !isCopy(last, next) &&
    last.block.parent === next.block.parent &&
    last.block.name === next.block.name &&
    (next.block === next.container || isWrappedAlike(last, next)) &&
    !/hot|recommend|relate/i.test(next.block.attribs.class ?? '') &&
    squeezed($(last.block).nextUntil(next.block).text()) === '' &&
    squeezed($(next.container).children().not('a, :has(a)').text()) === '';
  const joined: (RowGroup & { last: Placed })[] = [];
  for (const group of groups) {
    const next = { ...group, block: blockOf($, group.container) };
    const before = joined.find(({ last }) => runsOn(last, next));
    if (before)
      Object.assign(before, {
        container: next.block.parent,
        last: next,
        rows: [...before.rows, ...group.rows],
      });
    else joined.push({ ...group, last: next });
  }
  return joined;
}

function grouped<Item, Key>(items: Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups];
}

/**
 * Every set of links that could be a list. An element is a list's container where several of its children
 * hold a link by the same path, whatever their classes; a child with many such links is a list itself.
 */
export function rowGroups($: CheerioAPI): RowGroup[] {
  const placed = titleLinks($).flatMap((link) => {
    const chain = [link, ...ancestorsOf(link)].slice(0, 10);
    return chain.slice(1).map((container, depth) => ({
      container,
      link,
      row: chain[depth] ?? link,
      path: chain
        .slice(0, depth + 1)
        .map(({ name }) => name)
        .filter((name) => !/^(font|b|strong)$/.test(name))
        .join(),
    }));
  });
  const titleLength = ({ link }: { link: Element }) => {
    const text = link.attribs.title ?? squeezed($(link).text());
    return organisation.test(text) ? 0 : text.length + (noticeWords.test(text) ? 10 : 0);
  };

  return grouped(placed, ({ path }) => path).flatMap(([path, alike]) => {
    const groups = grouped(alike, ({ container }) => container).flatMap(([container, links]) => {
      const byRow = grouped(links, ({ row }) => row).map(([, inRow]) => inRow);
      const isList = byRow.length > 1 || /,(li|tr)$/.test(path);
      const titlesIn = (inRow: typeof links) => inRow.filter((each) => titleLength(each) >= 22);
      const rowsAreLists = byRow.some(
        (inRow) => new Set(titlesIn(inRow).map(({ link }) => link.attribs.href)).size > 2,
      );
      if (!isList || rowsAreLists) return [];
      const rows = byRow.map((inRow) =>
        inRow.reduce((best, each) => (titleLength(each) > titleLength(best) ? each : best)),
      );
      return [{ container, rows }];
    });
    return blocksJoined($, groups);
  });
}
