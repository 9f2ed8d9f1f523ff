import type { Span } from '@tw/contract';
import type { Hit, Sheet } from '../sheet/sheet';
import { afterLast } from '../values/characters';
import { anyOf, everywhere, pattern } from '../values/patterns';
import { changeTables } from './change-tables';

const amended = /变更|更正|修改|更改|调整|修正|修订|澄清|延期/;

/** The words that lead to a new value: 更正为, 推迟到, 变更后：, 现为. */
export const changedTo = anyOf(
  pattern`(?:${amended}|延[长后迟缓]|[推顺]延|推[迟后]|提前|改期|调[增减高低]|增加|减少|缩短|提高|降低|[上下]调|更新|[改变])(?:时间|日期)?(?:[为至到]|成(?!交))`,
  pattern`${amended}后的?(?:内容|条款|信息)?[为:]|${amended}后的|现${amended}(?:内容)?(?:如下|:)`,
  /(?<![发实体出表呈兑])现(?:[为是:]|定[于为在]|(?:招标|采购)?(?:公告|文件|内容|条款|文)(?:内容)?[为:])/,
);

/** The words that lead to an old one. 原公告的采购项目名称 only says which call is meant. */
const changedFrom = anyOf(
  /(?<![太中平高草还复固开松])原(?![因则件料材有装厂路址状样木水生油州阳平县市])(?!(?:采购|招标)?公告的?(?:采购)?(?:项目|分包|发布|日期|名称|编号|链接|地址)|(?:采购|招标)?项目(?:名称|编号))/,
  pattern`${amended}前的?(?:内容|条款|信息)?`,
);

const marks = everywhere(pattern`(?<to>${changedTo})|${changedFrom}`);

/** Before 更正为 stands no subject of its own, so it answers all that was quoted. */
const noSubject =
  /(?:[。;,:”"’)!]|^)(?:\d{1,2}[、.]|[一二三四五六七八九十]、)?(?:现在?|均|统一|应|以上内容|上述内容)*$/;
const longestQuotation = 2000;

/** From 原 to the 更正为 that answers it, or else to the end of its sentence. */
function quotedAfter(sheet: Sheet, mark: Hit, answer: Hit | undefined): Span {
  const isAnswered =
    answer &&
    answer.from - mark.to < longestQuotation &&
    (/^现|后/.test(answer.words) ||
      /\s/.test(sheet.text.charAt(answer.start - 1)) ||
      noSubject.test(sheet.before(answer, 10)));
  const sentence = sheet.after(mark, 400).search(/。|,现|$/);
  const to = isAnswered ? answer.from : Math.min(mark.to + sentence, answer?.from ?? Infinity);
  return sheet.spanOf(mark.from, to);
}

/** With no 原, the old words are the clause before 更正为, or the whole passage that ends there. */
function quotedBefore(sheet: Sheet, mark: Hit, previous: Hit | undefined): Span {
  const lead = sheet.before(mark, Math.min(400, mark.from - (previous?.to ?? 0)));
  const quotation = /“[^“]*”[^“”。]{0,8}$/.exec(lead)?.index;
  const words = lead.replace(/[。;,:]*现?$/, '');
  const isPassage = words.length < lead.replace(/现$/, '').length && !/,现?$/.test(lead);
  const start = quotation ?? afterLast(words, isPassage || !previous ? '。' : '。;,');
  // The clause before may be nothing but the new value of the change before.
  const isEarlierValue = previous?.to === mark.from - lead.length && start === 0;
  return sheet.spanOf(isEarlierValue ? mark.from : mark.from - lead.length + start, mark.from);
}

/**
 * Tells an amendment's old words from its new ones. The old are quoted after 原 or 更正前, before
 * 更正为, or in the first of two columns.
 */
export function readWording(sheet: Sheet) {
  const tables = changeTables(sheet);
  const within = (spans: Span[], at: number) =>
    spans.some(({ start, end }) => at >= start && at < end);
  const hits = sheet.find(marks).filter(({ start }) => !within(tables.headings, start));
  const old = hits.flatMap((hit, index) => {
    if (within(tables.rows, hit.start) && !hit.groups.to) return [];
    const previous = hits[index - 1];
    if (hit.groups.to)
      return previous && !previous.groups.to ? [] : quotedBefore(sheet, hit, previous);
    return quotedAfter(
      sheet,
      hit,
      hits.find(({ groups, from }) => groups.to && from > hit.from),
    );
  });
  old.push(...tables.oldCells);

  return {
    /** Whether a passage is the text that the amendment replaces. */
    isSuperseded: ({ start, end }: Span) => within(old, (start + end) / 2),
    /** Whether a passage is given as a change, and is not just a term that is said again. */
    isAnnounced: ({ start }: Span) =>
      within(tables.rows, start) ||
      hits.some((hit) => hit.groups.to && hit.end <= start && isInReach(sheet, hit, start)),
  };
}

export type Wording = ReturnType<typeof readWording>;

/** 更正为 holds to the end of its sentence, and before a colon or a quotation for a longer passage. */
function isInReach(sheet: Sheet, mark: Hit, at: number): boolean {
  if (at - mark.end > 600) return false;
  const between = sheet.text.slice(mark.end - 1, at);
  return /^.?\s*[:“"]/.test(between)
    ? !/不变|更正日期|补充事宜/.test(between)
    : !between.includes('。') && between.length < 120;
}
