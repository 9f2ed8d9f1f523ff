import type { Cheerio, CheerioAPI } from 'cheerio';
import type { Element } from 'domhandler';
import { blockingOf } from './blocking-page';
import { firstDateIn, squeezed, valueIn } from './page-values';
import { noticeWords } from './row-title';

const furniture =
  /(^|[\s_-])(foot(er)?|bottom|copyright|header|top-?bar|nav(bar)?|menu|(bread)?crumbs?|location|position|side(bar)?|share|login)($|[\s_\d-])/i;
const files = /\.(pdf|docx?|xlsx?|wps|zip|rar|7z)($|[?&#])/i;

/** The share of the text that one child must hold to be taken for the notice. */
const mostOfIt = 0.8;
const shortestBody = 30;

const lengthOf = (elements: Cheerio<Element>) => elements.text().replace(/\s/g, '').length;
const proseIn = (element: Cheerio<Element>) => lengthOf(element) - lengthOf(element.find('a'));

/** A notice that is shown as a PDF in a frame is kept as a link to it. */
function linkFramedFiles($: CheerioAPI) {
  for (const frame of $('iframe[src], embed[src], object[data]')) {
    const source = frame.attribs.src ?? frame.attribs.data ?? '';
    if (files.test(source)) $(frame).replaceWith($('<a>公告原文</a>').attr('href', source));
  }
}

function withoutFurniture($: CheerioAPI) {
  const page = $('body').clone();
  page.find('nav, footer, select, textarea, button, [hidden]').remove();
  const prose = proseIn(page);
  page
    .find('header, aside, [class], [id]')
    .not('table *, p, p *')
    .filter(
      (_, { name, attribs }) =>
        name === 'aside' || furniture.test(`${name} ${attribs.class} ${attribs.id}`),
    )
    .filter((_, element) => {
      const holdsNotice = proseIn($(element)) > prose / 2 && !/版权|ICP/.test($(element).text());
      return !holdsNotice;
    })
    .remove();
  return page;
}

/** Steps down while one child holds most of the text, but not past the notice's own paragraphs. */
function narrowed($: CheerioAPI, element: Cheerio<Element>): Cheerio<Element> {
  const prose = proseIn(element);
  const children = element.children().toArray();
  const most = children.find((child) => proseIn($(child)) > prose * mostOfIt);
  if (!most || /^(p|span|font|pre)$/.test(most.name)) return element;
  const beside = $(children.filter((child) => child !== most));
  const facts = /(编号|名称|招标人|采购人|金额|预算|限价|截止)[^:：]{0,6}[:：]/.test(beside.text());
  const isDataRow = most.name === 'tr' && $(most).children().length > 1 && beside.length > 3;
  return facts || isDataRow ? element : narrowed($, $(most));
}

/** The notice of a page whose layout is not known, with its files. Empty where the page holds none. */
export function findBody($: CheerioAPI) {
  linkFramedFiles($);
  const page = withoutFurniture($);
  const body = narrowed($, page);
  const fileLinks = page
    .find('a[href]')
    .filter((_, link) => files.test(link.attribs.href ?? '') || files.test($(link).text().trim()));
  const text = squeezed(body.text());
  const isNotice =
    proseIn(body) - lengthOf(body.find('h1, h2')) >= shortestBody &&
    (noticeWords.test(text) || text.length > 300) &&
    proseIn(body) > lengthOf(body.find('a')) - lengthOf(fileLinks) &&
    !text.includes('{{') &&
    !(text.length < 150 && (blockingOf(text) || /不存在|已删除|请先?登录|加载中/.test(text)));
  if (!isNotice && fileLinks.length === 0) return $('<div>').children();
  const outside = fileLinks.filter((_, link) => !$.contains(body[0] ?? link, link));
  const inner = body.is('tbody, tr') ? $('<table>').append(body.clone()) : body.contents();
  return $('<div>').append(inner, ...outside.toArray().map((link) => $('<p>').append(link)));
}

/** Sites that follow the government's guideline state the day in a meta tag. Its time is often wrong. */
export function findDate($: CheerioAPI) {
  const labelled = /(?:发布|信息|公告)(?:时间|日期)\s*[:：](.{8,25})/.exec(
    squeezed($('body').text()),
  );
  const stated = firstDateIn(valueIn($('html'), 'meta[name=PubDate i]@content'));
  return stated?.replace(/\s*\d+:.*/, '') ?? firstDateIn(labelled?.[1] ?? '');
}
