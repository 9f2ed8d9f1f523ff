import {
  callIn,
  type Listed,
  listLayout,
  noticeWords,
  readListPage,
  squeezed,
} from '@tw/server-intake';
import type { CheerioAPI } from 'cheerio';
import type { AnyNode, Element } from 'domhandler';
import { ancestorsOf, organisation, type RowGroup, rowGroups } from './row-groups';
import { addressMadeBy } from './script-address';
import { layoutOf } from './selectors';

export interface Page {
  $: CheerioAPI;
  /** As it came, with its scripts. */
  html: string;
  url: string;
}

const named = (words: string) =>
  new RegExp(`(^|[\\s_-])(${words})(news|list|box|bar)?($|[\\s_\\d-])`, 'i');
const furniture = named(
  'foot(er)?|header|nav|menu|sidebar|aside|hot|rank(ing)?|recommend|related?|tuijian|friend|links|swiper|banner|slider?|marquee',
);
/** Names that the main column bears too. */
const perhapsFurniture = named('side|head|scroll');
const sideHeading = /^.{0,4}(热[点门]|排行|推荐|相关|猜你|友情|链接|点击|阅读|专题)/;
const newsHeading = /新闻|动态|要闻|资讯|政策|法规|党建|指南|下载|常见问题/;
const trail = /(当前|所在|您的|现在的)位置/;
const pagerWords = /下一?页|[尾末]页|共\s*\d+\s*[页条]/;
const pagerMarks = '[class*=page i], [class*=pagin i], [id*=page i], [class*=fenye]';
const fileName = /\.(pdf|docx?|xlsx?|zip|rar|\w{0,2}z[bf])$/i;

const columnAddress = /\/((index|list|moreinfo)\.\w+)?$/;

const mostGroups = 40;

const textOf = ($: CheerioAPI, element: AnyNode) => squeezed($(element).text());
const namesOf = ({ name, attribs }: Element) => `${name} ${attribs.class} ${attribs.id}`;

/** The list and the wrappers that hold little else, up to one that is the site's furniture. */
function blockOf($: CheerioAPI, { container }: RowGroup) {
  const length = textOf($, container).length;
  const chain = [container, ...ancestorsOf(container)].filter(
    (each) => !/^(html|body)$/.test(each.name) && textOf($, each).length < length + 150,
  );
  const end = chain.findIndex((each) => furniture.test(namesOf(each)));
  return end < 0 ? chain : chain.slice(0, end);
}

/** The few words that stand right above the first row. */
function headingOf($: CheerioAPI, group: RowGroup) {
  const [nearest = ''] = [...group.rows.slice(0, 1).map(({ row }) => row), ...blockOf($, group)]
    .flatMap((element) => $(element).prevAll().toArray())
    .map((each) => textOf($, each))
    .filter(Boolean);
  return nearest.length <= 14 ? nearest : '';
}

/** Whether a pager follows the rows. One that follows another list, though an empty one, is not theirs. */
function hasPager($: CheerioAPI, group: RowGroup) {
  const ends = [...group.rows.slice(-1).map(({ row }) => row), ...blockOf($, group)];
  const after = ends.flatMap((element) => $(element).nextAll().slice(0, 3).toArray());
  const isPager = (element: Element) =>
    $(element).is(pagerMarks) ||
    pagerWords.test(textOf($, element)) ||
    $(element).find(pagerMarks).length > 0;
  const isOtherList = (element: Element) =>
    textOf($, element).length > 150 ||
    $(element)
      .find('ul, tbody, [id*=list i], [id=app], h1, h2, h3')
      .addBack('ul, [id*=list i]')
      .toArray()
      .some((part) => !$(part).is(pagerMarks) && !/\d|页/.test(textOf($, part)));
  const first = after.find((element) => isOtherList(element) || isPager(element));
  return first !== undefined && !isOtherList(first);
}

const isUnderTrail = ($: CheerioAPI, group: RowGroup) =>
  trail.test($(blockOf($, group)).prevAll().text());

function traitsOf(rows: Listed[]) {
  const shareOf = (test: (row: Listed) => unknown) => rows.filter(test).length / rows.length;
  return {
    dated: shareOf(({ publishedAt }) => publishedAt),
    long: shareOf(({ title }) => title.length >= 8),
    notices: shareOf(
      ({ title }) => title.length >= 9 && noticeWords.test(title) && !organisation.test(title),
    ),
    files: shareOf(({ title }) => fileName.test(title)),
    columns: shareOf(({ url = '', publishedAt }) => !publishedAt && columnAddress.test(url)),
    linked: shareOf(({ url }) => url),
    distinct: new Set(rows.map(({ url, title }) => `${url} ${title}`)).size / rows.length,
  };
}

/** Whether the rows stand in a menu, a footer or a side-bar, or under a heading that is not the page's subject. */
function isAside($: CheerioAPI, group: RowGroup, ofNotices: boolean, pager: boolean) {
  const heading = headingOf($, group);
  const isSubject = heading !== '' && $('title').text().includes(heading);
  if (sideHeading.test(heading) && !isSubject) return true;
  if (group.rows.length <= 3 && /[上下]一[篇条]/.test(textOf($, group.container))) return true;
  if (pager || (ofNotices && trail.test($(group.container).prevAll().text()))) return false;
  if (newsHeading.test(heading) && !ofNotices && !isSubject) return true;
  const inPage = [group.container, ...ancestorsOf(group.container)].slice(0, -2);
  // The main column may be named after the side-bar beside it, or lie in a header that is never closed.
  const isWrapper = (element: Element) =>
    element.name === 'div' &&
    (/(has|with|no)[_-]|\s(main|content)\s/.test(namesOf(element)) ||
      (/header/.test(namesOf(element)) && $(element).find('.main, #main').length > 0));
  return inPage.some(
    (element) =>
      (furniture.test(namesOf(element)) && !isWrapper(element)) ||
      (perhapsFurniture.test(namesOf(element)) && !ofNotices),
  );
}

/** A notice's own page often lists others beside its text. */
function standsBesideArticle($: CheerioAPI, container: string) {
  const rest = $('body').clone();
  rest.find(`${container}, a, li, select, footer, nav`).remove();
  const isHeadline = (text: string) =>
    /^[^>：。]{6,120}(公告|公示|通知书?|邀请[函书])([(（].{1,12}[)）])?$/.test(text);
  const hasHeadline =
    $('meta[name=ArticleTitle i]').length > 0 ||
    rest
      .find('*')
      .toArray()
      .some((each) => each.children.length < 4 && isHeadline(textOf($, each)));
  const text = squeezed(rest.text());
  return (
    hasHeadline &&
    text.length > 200 &&
    (text.match(/[，。；]|[一二三四五六七八]、/g) ?? []).length >= 6
  );
}

/** How much the rows look like the page's own list of notices. Zero where they are something else. */
function meritOf({ $, url }: Page, group: RowGroup, rows: Listed[]) {
  const { dated, long, notices, files, columns, linked, distinct } = traitsOf(rows);
  const pager = hasPager($, group);
  const isList =
    rows.length < 3
      ? dated === 1 && (notices === 1 || pager)
      : (dated >= 0.5 && long >= 0.3) || notices >= 0.6 || (pager && long >= 0.6);
  if (
    !isList ||
    distinct < 0.5 ||
    files + columns > 0.5 ||
    isAside($, group, notices >= 0.6, pager)
  )
    return 0;

  const hidden = [group.container, ...ancestorsOf(group.container)].some(({ attribs }) =>
    /display:\s*none/.test(attribs.style ?? ''),
  );
  const isDigest = /^(最新|近期|最近)/.test(headingOf($, group));
  const column = url.replace(/(\/[^/]*\.\w+|\/)?(\?.*)?$/, '/');
  const isInColumn = rows.filter((row) => row.url?.startsWith(column)).length > rows.length / 2;
  const factors = [
    isInColumn ? 2 : 1,
    distinct,
    0.5 + long,
    1 + dated,
    1 + 2 * notices,
    1 + linked,
    pager ? 2.5 : 1,
    isUnderTrail($, group) ? 1.5 : 1,
    hidden || isDigest ? 0.4 : 1,
  ];
  return factors.reduce((product, factor) => product * factor, Math.sqrt(rows.length));
}

/** The page's main list, with the selectors that read it, or undefined where it has none. */
export function findList(page: Page, now: number) {
  const { $, html, url } = page;
  const weight = ({ rows }: RowGroup) =>
    $(rows.map(({ row }) => row))
      .text()
      .replace(/\s/g, '').length;
  const lists = rowGroups($)
    .map((group) => ({ group, weight: weight(group) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, mostGroups)
    .flatMap(({ group }) => {
      const call = group.rows[0] && callIn(group.rows[0].link);
      const hasAddress = /^(?!\s*(#|javascript:|$))/i.test(group.rows[0]?.link.attribs.href ?? '');
      const address = call && !hasAddress ? addressMadeBy(call.name, html) : undefined;
      const layout = listLayout.safeParse({ ...layoutOf($, group), address }).data;
      const rows = (layout && readListPage($, layout, url, { now })) ?? [];
      return layout && rows.length > 0
        ? [{ layout, rows, merit: meritOf(page, group, rows), group }]
        : [];
    });
  const [best] = lists.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit);
  if (!best || (!hasPager($, best.group) && standsBesideArticle($, best.layout.container)))
    return undefined;
  return { layout: best.layout, rows: best.rows };
}

export type List = NonNullable<ReturnType<typeof findList>>;
