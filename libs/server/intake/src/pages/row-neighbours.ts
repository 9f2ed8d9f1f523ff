import type { CheerioAPI } from 'cheerio';
import { type Element, isTag, type ParentNode } from 'domhandler';
import { squeezed } from './page-values';

const clickable = '[href], [onclick], [data-url], [data-href]';
/** With more links than this, an element is a menu, a pager or a list of its own. */
const mostLinks = 4;

const shapeOf = ({ name, children }: Element) =>
  [name, ...children.filter(isTag).map((child) => child.name)].join();

/**
 * The linked elements that stand side by side with a list's rows and hold none of them. Each comes with its
 * longest link, and says whether it is built as a row is.
 */
export function rowNeighbours($: CheerioAPI, rows: Element[], container: string) {
  const rowsIn = new Map<ParentNode, number>();
  for (const row of rows)
    for (let node: ParentNode | null = row; node; node = node.parent)
      rowsIn.set(node, (rowsIn.get(node) ?? 0) + 1);

  const containers = $(container).toArray().filter(isTag);
  // A selector may name only the link of a row, or match a table that lays out the whole page too.
  const wholeRows = rows
    .filter((row) => rowsIn.get(row) === 1)
    .map((row) => {
      const around = $(row)
        .add($(row).parentsUntil($(containers)).slice(0, 3))
        .toArray();
      const own = around.filter((each) => rowsIn.get(each) === 1);
      const isInList = ({ parent }: Element) => parent && rowsIn.get(parent) !== 1;
      return own.find(isInList) ?? own.findLast(({ name }) => /^(li|tr|dd)$/.test(name)) ?? row;
    });
  const shapes = new Set(wholeRows.map(shapeOf));
  const lengthOf = (link: Element) => squeezed(link.attribs.title || $(link).text()).length;

  return [...new Set(wholeRows.map(({ parent }) => parent))]
    .flatMap((list) => list?.children.filter(isTag) ?? [])
    .filter((element) => !rowsIn.has(element))
    .flatMap((element) => {
      const inside = $(element).find(clickable).toArray();
      const links = inside.length > 0 ? inside : $(element).filter(clickable).toArray();
      const [link] = links.toSorted((a, b) => lengthOf(b) - lengthOf(a));
      if (!link || links.length > mostLinks || $(element).find('li, tr').length > 1) return [];
      return { element, link, isAlike: shapes.has(shapeOf(element)) };
    });
}
