import type { Span } from '@tw/vocabulary';
import type { Hit, Haystack } from '../haystack/haystack';
import { afterLast } from '../values/characters';
import { allMatches, anyOf, everywhere, pattern, upTo } from '../values/patterns';
import { changeTables } from './change-tables';

const amended = /变更|更正|修改|更改|调整|修正|修订|澄清|延期/;

/** The words that lead to a new value: 更正为, 推迟到, 变更后：, 现为. */
export const changedTo = anyOf(
  pattern`(?:${amended}|延[长后迟缓]|[推顺]延|推[迟后]|提前|改期|调[增减高低]|增加|减少|缩短|提高|降低|[上下]调|更新|重新确定|[另改]定|[改变])(?:时间|日期)?(?:[为至到]|(?<=改)在|成(?!交))`,
  pattern`${amended}(?:后(?:的?(?:内容|条款|信息)[为:]?|[为:的])|(?:信息|公告)内容[为:])|(?<=[”",])应为|现${amended}(?:内容)?(?:如下|:)`,
  /(?<![发实体出表呈兑])现(?:[为是:]|定[于为在]|(?:招标|采购)?(?:公告|文件|内容|条款|文)(?:内容)?[为:]|[将对]?公布)/,
  /(?<![发实体出表呈兑])(?:现|最?新的?)(?=开标时间|投标截止|截止时间|最高|招标控制|控制价|预算|(?:计划)?工期|(?:投标)?保证金)/,
);

const original = /(?<![太中平高草还复固开松])原(?![因则件料材有装厂路址状样木水生油州阳平县市])/;
const whichCall =
  /(?:采购|招标)?(?:公告的?(?:采购)?(?:项目|分包|发布|日期|名称|编号|链接|地址)|项目(?:名称|编号))/;
const introduction = pattern`[^。,:“]{0,20}(?:(?:[作做]出?|进行|予以)(?:如下|以下)?(?:${amended}|补充)|${amended}(?:内容)?如下)`;

/** The words that lead to an old value. 原公告的项目名称 and 对原公告作如下修改 quote nothing. */
const changedFrom = anyOf(
  pattern`${original}(?!${whichCall}|${introduction})`,
  pattern`${amended}前的?(?:内容|条款|信息)?`,
);

const marks = everywhere(pattern`(?<to>${changedTo})|${changedFrom}`);

/** Before 更正为 stands no subject of its own, so it answers all that was quoted. */
const noSubject =
  /(?:[。;,:”"’)!]|^)(?:\d{1,2}[、.]|[一二三四五六七八九十]、)?(?:现在?|均|统一|应|以上内容|上述内容)*$/;
const longestQuotation = 2000;
const quotationEnd = pattern`。|[,;\n]\s?现|作废|${amended}内容|(?<!:\s?)\n(?:\d\d?|[一二三四五六七八九十])、`;

const itemStart = /[一二三四五六七八九十]、|更正内容/g;

const quotedSubject = /更正事项:(?:(?!更正事项).){12,1000}?更正内容:/g;
const sectionHeading = everywhere(
  pattern`(?:${amended}|补遗|补充)(?:的?(?:主要)?内容|事项)?(?:如下|(?<=内容|事项)为?:)|如下(?:${amended}|补遗|补充)|(?:公布|发布|明确|通知)如下`,
);
const sectionEnd = /其[他它余]\S{0,8}不变|[更变][正更]日期|补充事[宜项]|特此|联系方式/;
const question = /(?:问题?|质疑)\d{0,2}:.{1,400}?(?=(?:[回解]?答|[答回]复)\d{0,2}:)/g;
const keptBefore =
  /(?:仍然?(?:为|是|按|定于|于)|(?:不变|不[作做予]\S\S)[,(]?[即为]?|维持)[\s:原定的为]*(?:人民币)?\s?$/;
const keptAfter =
  /^[\s整)]*(?:\([^()]{1,10}\))?[,(]?(?:保持|维持|均)?(?:不变|不[作做予](?:调整|变更|更改|延期))/;

/** From 原 to the 更正为 that answers it, or else to the end of its sentence. */
function quotedAfter(haystack: Haystack, mark: Hit, answer: Hit | undefined): Span {
  const isAnswered =
    answer &&
    answer.from - mark.to < longestQuotation &&
    (/^现|后|内容/.test(answer.words) ||
      /\s/.test(haystack.text.charAt(answer.start - 1)) ||
      noSubject.test(haystack.before(answer, 10)));
  const sentenceEnd =
    mark.end + upTo(haystack.text.slice(mark.end, mark.end + 400), quotationEnd).length;
  return {
    start: mark.start,
    end: isAnswered ? answer.start : Math.min(sentenceEnd, answer?.start ?? Infinity),
  };
}

/** With no 原, the old words are the clause before 更正为, or the whole passage that ends there. */
function quotedBefore(haystack: Haystack, mark: Hit, previous: Hit | undefined): Span {
  const lead = haystack.before(mark, Math.min(400, mark.from - (previous?.to ?? 0)));
  const quotation = /“[^“]*”[^“”。]{0,8}$/.exec(lead)?.index;
  const words = lead.replace(/[。;,:]*现?$/, '');
  const isPassage = words.length < lead.replace(/现$/, '').length;
  const item = isPassage ? allMatches(itemStart, words).at(-1)?.index : undefined;
  const start = quotation ?? item ?? afterLast(words, isPassage ? '。' : '。;,');
  // The clause before may be nothing but the new value of the change before.
  const isEarlierValue = previous?.to === mark.from - lead.length && start === 0;
  return haystack.spanOf(isEarlierValue ? mark.from : mark.from - lead.length + start, mark.from);
}

/** 更正为 holds to the end of its sentence, and before a colon or a quotation for a longer passage. */
function isInReach(haystack: Haystack, mark: Hit, at: number): boolean {
  if (at - mark.end > 600) return false;
  const between = haystack.text.slice(mark.end - 1, at);
  return /^.?\s*[:“"]/.test(between)
    ? !sectionEnd.test(between)
    : !between.includes('。') && between.length < 120;
}

/** The passages under 更正内容 or 作如下变更. */
const changeSections = (haystack: Haystack): Span[] =>
  haystack
    .find(sectionHeading)
    .slice(0, 20)
    .map((heading) =>
      haystack.spanOf(
        heading.to,
        heading.to + upTo(haystack.after(heading, 5000), sectionEnd).length,
      ),
    );

/**
 * Tells an amendment's old words from its new ones. The old are quoted after 原 or 更正前, before
 * 更正为, or in the first of two columns.
 */
export function readWording(haystack: Haystack) {
  const tables = changeTables(haystack);
  const within = (spans: Span[], at: number) =>
    spans.some(({ start, end }) => at >= start && at < end);
  const hits = haystack.find(marks).filter(({ start }) => !within(tables.headings, start));
  const old = hits.flatMap((hit, index) => {
    if (within(tables.rows, hit.start) && !hit.groups.to) return [];
    const previous = hits[index - 1];
    if (hit.groups.to)
      return previous && !previous.groups.to ? [] : quotedBefore(haystack, hit, previous);
    return quotedAfter(
      haystack,
      hit,
      hits.find(({ groups, from }) => groups.to && from > hit.from),
    );
  });
  const sections = changeSections(haystack);
  // Some forms quote the old words under 更正事项, and give the new under 更正内容.
  const subjects = haystack
    .find(quotedSubject)
    .filter(({ words }) => !changedTo.test(words.slice(4, -5)) && !/延期|暂停/.test(words));
  old.push(...tables.oldCells, ...subjects);
  const leads = hits.filter(({ groups }) => groups.to);
  const questions = haystack.find(question);

  return {
    marksChanges: leads.length + sections.length + tables.rows.length > 0,
    /** Whether a passage is the text that the amendment replaces. */
    isSuperseded: ({ start, end }: Span) => within(old, (start + end) / 2),
    /** Whether a passage is a bidder's question, which changes nothing whatever it proposes. */
    isAsked: ({ start }: Span) => within(questions, start),
    /** Whether a passage runs on to a 更正为, as a quotation does and a story of the call does not. */
    isAnswered: ({ end }: Span) =>
      leads.some(({ start, words }) => start >= end && start < end + 80 && !/^最?新/.test(words)),
    /** Whether a passage is given as a change, and is not just a term that is said again. */
    isAnnounced: ({ start }: Span) =>
      within(tables.rows, start) ||
      within(sections, start) ||
      leads.some((lead) => lead.end <= start && isInReach(haystack, lead, start)),
    /** Whether a value is said to stay as it was: 仍为某日, 某日不变. */
    isKept: ({ start, end }: Span) =>
      keptBefore.test(haystack.text.slice(Math.max(0, start - 16), start)) ||
      keptAfter.test(haystack.text.slice(end, end + 24)),
  };
}

export type Wording = ReturnType<typeof readWording>;
