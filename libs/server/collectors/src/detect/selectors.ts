import type { CheerioAPI } from 'cheerio';
import type { Element } from 'domhandler';
import { ancestorsOf, type RowGroup, stepsDown } from './row-groups';

/** Names with long numbers are made anew with each build or each notice. */
const isLasting = (name = '') => /^[a-z_][\w-]{0,39}$/i.test(name) && !/\d{4}/.test(name);
const isState = (name: string) => /^(clearfix|cf|fl|fr|on|active|current|odd|even)$/.test(name);

const classesOf = ({ attribs }: Element) =>
  (attribs.class ?? '').split(/\s+/).filter((name) => isLasting(name) && !isState(name));

const withClasses = (tag: string, classes: string[]) => [tag, ...classes.slice(0, 2)].join('.');
const tagOf = ({ name }: Element) => (isLasting(name) ? name : '*');

const nameOf = (element: Element) =>
  isLasting(element.attribs.id)
    ? `${tagOf(element)}#${element.attribs.id}`
    : withClasses(tagOf(element), classesOf(element));

const placeOf = ($: CheerioAPI, element: Element) =>
  `${tagOf(element)}:nth-of-type(${$(element).prevAll(tagOf(element)).length + 1})`;

/** The shortest selector that finds this element alone. Positions come last, since they shift most easily. */
function selectorOf($: CheerioAPI, element: Element): string {
  const ancestors = ancestorsOf(element).slice(0, 12);
  const byName = [
    nameOf(element),
    ...ancestors.map((above) => `${nameOf(above)} ${nameOf(element)}`),
    ...ancestors.map((above) => [above, ...stepsDown(above, element)].map(nameOf).join(' > ')),
  ];
  const [parent] = ancestors;
  const unique = byName.find(
    (selector) => /[.#]|^body$/.test(selector) && selector.length < 120 && $(selector).length === 1,
  );
  if (unique || !parent) return unique ?? 'html';
  return `${selectorOf($, parent)} > ${placeOf($, element)}`;
}

/** The first of the selectors that does best. */
const bestOf = (selectors: string[], merit: (selector: string) => number) =>
  selectors
    .map((selector) => ({ selector, merit: merit(selector) }))
    .reduce((best, each) => (each.merit > best.merit ? each : best)).selector;

function linkSelector($: CheerioAPI, { rows }: RowGroup) {
  const ways = rows.slice(0, 3).flatMap(({ row, link }) => {
    const steps = stepsDown(row, link);
    const own = Object.keys(link.attribs).filter((name) =>
      /^(href|onclick|title|target|data-(url|href))$/.test(name),
    );
    return [
      withClasses(tagOf(link), classesOf(link)),
      ...own.map((name) => `${tagOf(link)}[${name}]`),
      ...(steps.length === 0
        ? []
        : [
            `> ${steps.map((step) => withClasses(tagOf(step), classesOf(step))).join(' > ')}`,
            `> ${steps.map((step) => placeOf($, step)).join(' > ')}`,
            `> ${steps.map(tagOf).join(' > ')}:last-of-type`,
          ]),
    ];
  });
  const finds = (selector: string, { row, link }: RowGroup['rows'][number]) =>
    row === link ? $(row).is(selector) : $(row).find(selector)[0] === link;
  return bestOf(['a[href]', ...ways], (way) => rows.filter((each) => finds(way, each)).length);
}

/** A header says which of several dates is the day of publication. */
function dateColumn($: CheerioAPI, { container, rows: [first] }: RowGroup) {
  if (!first) return undefined;
  const row = $(first.row);
  const headers = [
    row.closest('table').find('tr').first(),
    row.prevAll().last(),
    $(container).prev(),
  ];
  const column = headers
    .map((header) => header.children().toArray())
    .filter((cells) => cells.length === row.children().length)
    .map((cells) =>
      cells.findIndex((cell) =>
        /^(发布|公告|公示|发标)(开始)?(时间|日期)$/.test($(cell).text().replace(/\s/g, '')),
      ),
    )
    .find((index) => index >= 0);
  return column === undefined ? undefined : `> :nth-child(${column + 1})`;
}

/** The selectors that read this group. */
export function layoutOf($: CheerioAPI, group: RowGroup) {
  const { container, rows } = group;
  const wanted = new Set(rows.map(({ row }) => row));
  const link = linkSelector($, group);
  const [{ row: first } = { row: container }] = rows;
  const path = `> ${stepsDown(container, first).map(tagOf).join(' > ')}`;
  const shared = classesOf(first).filter((name) => rows.every(({ row }) => $(row).hasClass(name)));
  const strays = (selector: string) =>
    $(container)
      .find(selector)
      .filter((_, row) => !wanted.has(row) && ($(row).find(link).length > 0 || $(row).is(link)))
      .length;
  const row = bestOf([path, withClasses(path, shared)], (selector) => -strays(selector));
  return { container: selectorOf($, container), row, link, date: dateColumn($, group) };
}
