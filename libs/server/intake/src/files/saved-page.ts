import type { CheerioAPI } from 'cheerio';
import { blockingOf } from '../pages/blocking-page';
import { readDetailPage } from '../pages/detail-page';
import { ccgpDetail, ccgpList, ggzyDetail, ggzyProjectShell } from '../pages/known-sites';
import { readListPage } from '../pages/list-page';
import { loadPage } from '../pages/load-page';
import { firstDateIn, squeezed, valueIn, webAddress } from '../pages/page-values';
import { problem } from '../problems/import-problems';
import { type Cells, type Entry, FileRefusal, type HeaderScore } from './entry';
import { linked } from './linked-cells';
import { readTable } from './table';
import { findHeader, textOf } from './table-header';

const bodySelectors = [
  '.TRS_Editor',
  '#zoom',
  '.ewb-article-info',
  '.article-content',
  'article',
  'main',
  'body',
];
const titleSelectors = [
  'meta[name=ArticleTitle i]@content',
  'meta[property="og:title"]@content',
  'h1',
  'title',
  'h2, h3',
];
const maxSpan = 1000;

/** Browsers note the address in a comment when they save a page. */
function addressOf(html: string, $: CheerioAPI) {
  const saved = /<!--\s*saved from url=\(\d+\)(\S+)\s*-->/.exec(html.slice(0, 2000))?.[1];
  return webAddress(
    saved ?? $('link[rel=canonical]').attr('href') ?? $('meta[property="og:url"]').attr('content'),
  );
}

/** Many systems export a table as HTML and name it .xls. A notice that holds a table has words outside it too. */
function exportedTable($: CheerioAPI, scoreHeader: HeaderScore) {
  const table = $('table').first();
  if (
    $('table').length !== 1 ||
    squeezed($('body').text()).length - squeezed(table.text()).length > 60
  )
    return null;
  table.find('br').replaceWith('\n');
  const rows: Cells[] = table
    .find('tr')
    .toArray()
    .map((_, index) => ({ row: index + 1, cells: [] }));
  for (const [index, tr] of table.find('tr').toArray().entries()) {
    let column = 0;
    for (const cell of $(tr).children('td, th')) {
      while (rows[index]?.cells[column] !== undefined) column += 1;
      const span = (name: string) =>
        Math.min(Math.max(1, Number(cell.attribs[name]) || 1), maxSpan);
      for (const { cells } of rows.slice(index, index + span('rowspan')))
        cells[column] = linked($(cell).text(), $(cell).find('a').attr('href'));
      column += span('colspan');
    }
  }
  const header = findHeader(rows.slice(0, 5), scoreHeader);
  // A form such as 项目名称 | … | 招标人 | … is one notice: its labels are at most half of a row.
  return header && scoreHeader(header.names) > 1 && !isForm(rows, header.index, scoreHeader)
    ? rows
    : null;
}

const isForm = (rows: Cells[], headerIndex: number, scoreHeader: HeaderScore) =>
  scoreHeader(rows.slice(headerIndex).map(({ cells }) => textOf(cells[0]))) > 1;

function anyPage($: CheerioAPI, url: string | undefined) {
  const page = $('html');
  const text = squeezed($('body').text());
  const blocking = text.length < 300 && blockingOf(`${$('title').text()} ${text}`);
  if (blocking)
    throw new FileRefusal(
      problem('blockingPage', { by: blocking === 'captcha' ? 'captcha' : 'throttling' }),
    );
  if ($(ggzyProjectShell).length > 0) {
    throw new FileRefusal(problem('projectShell'));
  }
  const heading = titleSelectors
    .map((selector) => valueIn(page, selector))
    .find((title) => title.length >= 4);
  const dated =
    valueIn(page, 'meta[name=PubDate i]@content') ||
    /(?:发布|信息|公告)(?:时间|日期)\s*[:：](.{8,25})/.exec(text)?.[1];
  $('nav, body > header, body > footer').remove();
  const body = bodySelectors.find((selector) => $(selector).text().trim() !== '') ?? 'body';
  return {
    ...readDetailPage($, { body }, url),
    title: heading?.replace(/\s*[_|-]\s*[^_|-]*(网|平台|中心|门户|网站)$/, ''),
    publishedAt: firstDateIn(dated ?? ''),
  };
}

/** A saved notice, a saved list of notices, or a table exported as HTML. */
export function readSavedPage(
  html: string,
  scoreHeader: HeaderScore,
): AsyncIterable<Entry, void> | Entry[] {
  const $ = loadPage(html);
  if (!$) throw new FileRefusal(problem('pageTooDeep'));
  const url = addressOf(html, $);

  const detail = readDetailPage($, ccgpDetail, url) ?? readDetailPage($, ggzyDetail, url);
  if (detail?.title) return [{ row: 1, values: { ...detail, url } }];
  const listed = readListPage($, ccgpList, url);
  if (listed) return listed.map((values, index) => ({ row: index + 1, values }));
  const table = exportedTable($, scoreHeader);
  return table ? readTable(table, scoreHeader) : [{ row: 1, values: { ...anyPage($, url), url } }];
}
