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
const badge =
  /^(new|hot|新|最新|置顶|(报名|进行|公告|公示|招标)中|已(结束|截止|开标)|未开始|待开标|[·•>»]|\d{1,3}[.、]?)$/i;
const tag = /^([[【][^\]】]{0,20}[\]】]\s*)+$/;
const state = /[[【](正在[^\]】]{2,4}|[^\]】]{0,4}(中|结束|截止|未开始)|置顶|新)[\]】]/g;
const blocks = /^(div|p|h\d|li|d[ldt]|t[dhr]|ul|table|section|time)$/;

export const isDateAlone = (piece: string) => dateAlone.test(piece);

/** A site may keep a row's id or its sort key in it, out of sight. */
const isHiddenInline = ({ name, attribs }: Element) =>
  /^(span|i|em|font|label)$/.test(name) &&
  ('hidden' in attribs || /display:\s*none/i.test(attribs.style ?? ''));

const before = /^[·•>»》\s]+|^(文章)?(标题|主题)[:：]\s*/g;
const dateAfter =
  /\s*[[(（]20\d\d[-/.]\d\d?[-/.]\d\d?[\])）]$|\s(日期[:：])?20\d\d[-/.年]\d\d[-/.月]\d\d日?$|\s*\[[01]\d-[0-3]\d\]$|\s[01]\d-[0-3]\d$/;

/** Without the bullet, the label and the date that a list writes in the same breath. */
const trimmed = (title: string) =>
  squeezed(title.replace(/\u200b/g, ''))
    .replace(before, '')
    .replace(dateAfter, '');

const isExcerpt = (run: string) =>
  /。|，.*，|^项目概况|^根据|^本(项目|招标)/.test(run.replace(ellipsis, ''));

/** The runs of text in a node. An element that stands apart, or holds a date or a tag, is a run of its own. */
function runsOf(node: AnyNode): string {
  if (isText(node)) return node.data.replace(/\s+/g, ' ');
  if (!isTag(node) || isHiddenInline(node)) return '';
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

const textRuns = (element: Element) =>
  runsOf(element)
    .split('\n')
    .map(squeezed)
    .filter((run) => run && !dateAlone.test(run) && !badge.test(run));

function shownTitle(holder: Cheerio<Element>) {
  const runs = holder.toArray().flatMap(textRuns);
  const headings = holder.find('h1, h2, h3, h4, h5, h6').toArray().flatMap(textRuns);
  const named = runs.filter((run) => !tag.test(run) && !/^(?!标题|主题)[^:：]{2,6}[:：]/.test(run));
  const long = named.filter((run) => run.length >= 10 && !isExcerpt(run));
  const title =
    long.find((run) => headings.includes(run) && /\p{sc=Han}/u.test(run)) ??
    long.find((run) => noticeWords.test(run)) ??
    long[0] ??
    named.find((run) => run.length >= 6 && headings.includes(run)) ??
    named.find((run) => run.length >= 10) ??
    [...runs].sort((a, b) => b.length - a.length)[0] ??
    '';
  // The tag may be all that tells an amendment from its call.
  const kind = runs.find((run) => run !== title && tag.test(run) && /公告|公示/.test(run));
  return trimmed(`${kind && !/公告|公示/.test(title) ? kind : ''}${title}`.replace(state, ''));
}

/** What a cut title begins with, less its tags. */
const stemOf = (title: string) =>
  title
    .replace(/^([[【][^\]】]*[\]】]\s*)+/, '')
    .replace(ellipsis, '')
    .replace(/\s/g, '');

/** Some sites put markup in the attribute, and some a line each for the title, the author and the date. */
const inTooltip = (tooltip = '') =>
  trimmed(
    (/^\s*(?:文章)?标题[:：](.+)/.exec(tooltip)?.[1] ?? tooltip).replace(/<\/?[a-z][^>]*>/gi, ''),
  );

/** A tooltip may hold the title's index number, its author or an excerpt, in place of the title. */
function isAbout(tooltip: string, shown: string) {
  const stem = stemOf(shown);
  if (stem.length < 10 || !/\p{sc=Han}{4}/u.test(stem)) return true;
  return [...stem.slice(3)].some((_, at) => tooltip.includes(stem.slice(at, at + 4)));
}

/** The title of a row's link, whole where a `title` attribute holds what the text cuts short. */
export function titleOf($: CheerioAPI, link: Cheerio<Element>, row: Cheerio<Element>) {
  const text = squeezed(link.text());
  const isNumber = /^[a-z\d][\w#/()-]*$/i.test(text);
  const holder = opensRow.test(text) || isNumber ? row : link;
  const shown = shownTitle(holder);
  const start = stemOf(shown).slice(0, 6);
  const whole = [link, ...holder.find('[title]').toArray(), link.parent(), row]
    .map((element) => inTooltip($(element).attr('title')))
    .map((tooltip) =>
      opensRow.test(tooltip) || (isExcerpt(tooltip) && !ellipsis.test(shown) && tooltip.length > 80)
        ? ''
        : tooltip,
    )
    .find((tooltip, index) => {
      const plain = tooltip.replace(/\s/g, '');
      const ownAndLong = index === 0 && /^(?!点击).*\p{sc=Han}/u.test(plain) && plain.length >= 10;
      return (
        plain &&
        ((ownAndLong && isAbout(plain, shown)) || plain.includes(start) || shown.endsWith(tooltip))
      );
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
