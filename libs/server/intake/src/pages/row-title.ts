import type { Cheerio, CheerioAPI } from 'cheerio';
import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { squeezed } from './page-values';

/** Words that few titles of notices lack, and few menus have. */
export const noticeWords =
  /招标|采购|中标|成交|磋商|谈判|询价|询比|比选|竞价|遴选|标段|候选人|资格预审|流标|废标|出让|招租|工程|项目|公告|公示/;

const ellipsis = /\s*(\.{2,}|…+|。{3})$/;
const opensRow =
  /^[[【]?(点击|立即)?(查看|浏览|阅读|进入|详情|详细)(详情|详细|全文|公告|内容)?[\]】>»\s]*$/;
const dateAlone =
  /^(发布)?(时间|日期)?[:：\s[(（【]*(?=.*\d)[\d\s\-/.:年月日]+[\])）】]?$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z.]*[\s\d,]*$/i;
const badge = /^(new|hot|新|最新|置顶|[·•>»]|\d{1,3}[.、]?)$/i;
const tag = /^([[【][^\]】]{0,20}[\]】]\s*)+$/;
const state = /[[【](正在[^\]】]{2,4}|[^\]】]{0,4}(中|结束|截止|未开始)|置顶|新)[\]】]/g;
const blocks = /^(div|p|h\d|li|d[ldt]|t[dhr]|ul|table|section|time)$/;

export const isDateAlone = (piece: string) => dateAlone.test(piece);

/** The runs of text in a node. An element that stands apart, or holds a date or a tag, is a run of its own. */
function runsOf(node: AnyNode): string {
  if (isText(node)) return node.data.replace(/\s+/g, ' ');
  if (!isTag(node)) return '';
  const parts = node.children.filter((child) => !isText(child) || child.data.trim());
  // Spans that touch are one text, in which a search has marked its hits.
  const isOfCells = parts.every(
    (child) => isTag(child) && child.name === 'span' && !(child.next && isTag(child.next)),
  );
  const inner = node.children.map(runsOf).join(isOfCells && node.name === 'a' ? '\n' : '');
  const text = squeezed(inner);
  const marksHit = /^(font|em|b|strong|mark)$/.test(node.name) && /^\d+$/.test(text);
  const apart =
    blocks.test(node.name) ||
    /tit|name|date|time|desc|summary|label|tag|type|state|status/i.test(node.attribs.class ?? '') ||
    (!marksHit && (dateAlone.test(text) || badge.test(text) || tag.test(text)));
  return apart ? `\n${inner}\n` : inner;
}

function shownTitle(element: Element) {
  const runs = runsOf(element)
    .split('\n')
    .map(squeezed)
    .filter((run) => run && !dateAlone.test(run) && !badge.test(run));
  const named = runs.filter((run) => !tag.test(run) && !/^[^:：]{2,6}[:：]/.test(run));
  const title =
    named.find((run) => run.length >= 10 && noticeWords.test(run)) ??
    named.find((run) => run.length >= 10) ??
    [...runs].sort((a, b) => b.length - a.length)[0] ??
    '';
  // The tag may be all that tells an amendment from its call.
  const kind = runs.find((run) => run !== title && tag.test(run) && /公告|公示/.test(run));
  return `${kind && !/公告|公示/.test(title) ? kind : ''}${title}`
    .replace(state, '')
    .replace(/^[·•>»\s]+|\s*[[(（]20\d\d[-/.]\d\d?[-/.]\d\d?[\])）]$|\s20\d\d-\d\d-\d\d$/g, '');
}

/** What a cut title begins with, less its tags. */
const stemOf = (title: string) =>
  title
    .replace(/^([[【][^\]】]*[\]】]\s*)+/, '')
    .replace(ellipsis, '')
    .replace(/\s/g, '');

/** Some sites put markup in the attribute, and some a line each for the title, the author and the date. */
const inTooltip = (tooltip = '') =>
  squeezed(
    (/^\s*(?:文章)?标题[:：](.+)/.exec(tooltip)?.[1] ?? tooltip).replace(/<\/?[a-z][^>]*>/gi, ''),
  );

/** The title of a row's link, whole where a `title` attribute holds what the text cuts short. */
export function titleOf($: CheerioAPI, link: Cheerio<Element>, row: Cheerio<Element>) {
  const text = squeezed(link.text());
  const isNumber = /^[a-z\d][\w#/()-]*$/i.test(text);
  const holder = opensRow.test(text) || isNumber ? row : link;
  const shown = holder[0] ? shownTitle(holder[0]) : '';
  const start = stemOf(shown).slice(0, 6);
  const whole = [link, ...holder.find('[title]').toArray(), link.parent(), row]
    .map((element) => inTooltip($(element).attr('title')))
    .filter((tooltip) => !opensRow.test(tooltip))
    .find((tooltip, index) => {
      const plain = tooltip.replace(/\s/g, '');
      const ownAndLong = index === 0 && /^(?!点击).*\p{sc=Han}/u.test(plain) && plain.length >= 10;
      return plain && (ownAndLong || plain.includes(start) || shown.endsWith(tooltip));
    });
  return whole && (!ellipsis.test(whole) || ellipsis.test(shown)) ? whole : shown;
}

/** A title that the list cut short, as the notice's own page gives it. */
export function uncutTitle($: CheerioAPI, listed: string) {
  if (!ellipsis.test(listed)) return listed;
  const stem = stemOf(listed);
  const candidates = $('meta[name=ArticleTitle i], body *')
    .toArray()
    .filter((element) => $(element).children('div, p, table, ul').length === 0)
    .map((element) => inTooltip(element.attribs.content ?? $(element).text()))
    .filter((text) => text.length < 300 && !ellipsis.test(text))
    .filter((text) => stemOf(text).startsWith(stem) && stemOf(text) !== stem);
  const [first = listed] = candidates;
  // The first may be a header that holds the date as well as the title.
  return candidates.findLast((text) => first.startsWith(text)) ?? first;
}
