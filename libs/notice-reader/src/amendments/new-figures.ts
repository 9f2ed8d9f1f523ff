import type { Terms } from '@tw/vocabulary';
import { type Found, placed } from '../haystack/found';
import type { Hit, Haystack } from '../haystack/haystack';
import { sumAt } from '../haystack/sums';
import { lotName } from '../values/lot-names';
import { allMatches, everywhere, pattern } from '../values/patterns';
import { wholeNumber } from '../values/chinese-numbers';
import { changedTo, type Wording } from './new-wording';

export type Figure = keyof Pick<Terms, 'budgetFen' | 'depositFen' | 'periodDays'>;

export interface FigureMention extends Found<number> {
  field: Figure;
  /** As in a call, the budget comes before the ceiling. */
  isCeiling: boolean;
}

/** The last group names other sums and spans, which only end the reach of the label before. */
const label =
  /(?:(?<budget>预算|采购金额)|(?<ceiling>控制总?价|限价|拦标价|合同估算价?|发包价)|(?<deposit>(?<!履约|质量|工资|质保)保证金|投标担保)|(?<period>工期|(?:服务|交货|供货|合同履行|履约)(?:期限?|周期))|保证金|单价|暂列金|暂估价|总投资|[服措]务?施?费|售价|业绩|注册资[本金]|有效期|质保期|保修期|时间|日期)(?:总?金额|总?价|数额)?(?:\([^()]{1,10}\))?/g;
const figureStart = everywhere(
  pattern`(${lotName})|\d[\d,.]*|[壹贰叁肆伍陆柒捌玖拾一二两三四五六七八九十][零壹贰叁肆伍陆柒捌玖拾佰仟万亿一二三四五六七八九十百千]*`,
);
const leadsToNext = pattern`${changedTo}|^[\s)→>-]*$|[现原]|作废|${lotName}`;
const isDifference = /(?:增加|减少|调[增减]|[上下][调浮]|延长|缩短|提高|降低)了?(?:人民币)?$/;
const waivedAhead = pattern`^(?:[^。;,]{0,16}${changedTo}:?(?:不再?收取|无|免[收缴]|0元)|:?不再收取)`;
/** Works are often called for first, and their ceiling published afterwards. */
const publishesCeiling = /控制价|限价|补遗|补充/;
const mostFigures = 600;
const perUnit = /单价|每|分项|单项/;
const length =
  /^(\d{1,4}|[一二两三四五六七八九十百]{1,5})\s?\(?(?:个?(?:日历|自然)[天日]|天|日(?!期)|(个月)|(年))/;

function periodAt({ text }: Haystack, start: number): Found<number> | null {
  const [words, count = '', months, years] = length.exec(text.slice(start, start + 14)) ?? [];
  const days = wholeNumber(count) * (months ? 30 : years ? 365 : 1);
  const isDate = /[年月]\s?$/.test(text.slice(Math.max(0, start - 2), start));
  return words && !isDate && days > 0 && days < 4000
    ? placed(days, { start, end: start + words.length })
    : null;
}

const isWaived = (haystack: Haystack, hit: Hit) =>
  /(?:(?:不再|无需再|[改整]为:?(?:本项目)?(?:不|无需))(?:收取|要求|[缴交]纳|提交)|取消)(?:投标)?$/.test(
    haystack.before(hit, 8),
  ) || waivedAhead.test(haystack.after(hit, 30));

function fieldOf({ groups }: Hit): Figure | null {
  if (groups.budget ?? groups.ceiling) return 'budgetFen';
  return groups.deposit ? 'depositFen' : groups.period ? 'periodDays' : null;
}

/** The figures that a label governs: the first, and each that 更正为, a lot or the next cell leads to. */
function figuresAfter(haystack: Haystack, hit: Hit, field: Figure, limit: number): Found<number>[] {
  const figures: Found<number>[] = [];
  let from = hit.end;
  for (const match of allMatches(figureStart, haystack.text.slice(hit.end, limit))) {
    const start = hit.end + match.index;
    if (start < from || match[1]) continue;
    const figure =
      field === 'periodDays' ? periodAt(haystack, start) : sumAt(haystack, start, hit.words);
    if (!figure) continue;
    const lead = haystack.text.slice(from, start);
    const words = lead.replace(/\s/g, '');
    const isLinked = leadsToNext.test(lead) || changedTo.test(words);
    if (words.length > 50 || (words.includes('。') && !isLinked)) break;
    if (!isDifference.test(words) && !perUnit.test(words) && (figures.length === 0 || isLinked))
      figures.push(figure);
    from = figure.end;
  }
  return figures;
}

/** The budgets, deposits and periods that an amendment sets. */
export function newFigures(haystack: Haystack, title: string, wording: Wording): FigureMention[] {
  const labels = haystack.find(label);
  const mentions = labels.flatMap((hit, index) => {
    const field = fieldOf(hit);
    if (!field || perUnit.test(haystack.before(hit, 4))) return [];
    if (field === 'depositFen' && isWaived(haystack, hit))
      return { ...placed(0, hit), field, isCeiling: true, isOld: wording.isSuperseded(hit) };
    const limit = Math.min(labels[index + 1]?.start ?? Infinity, hit.end + 400);
    return figuresAfter(haystack, hit, field, limit).map((figure, at, all) => {
      const gap = haystack.text.slice(figure.end, all[at + 1]?.start ?? figure.end + 1);
      const isOld = wording.isSuperseded(figure) || (at + 1 < all.length && /^[\s→>-]+$/.test(gap));
      return { ...figure, field, isCeiling: !hit.groups.budget, isOld };
    });
  });
  mentions.splice(mostFigures);
  const old = mentions.filter(({ isOld }) => isOld);
  return mentions.filter((one) => {
    if (one.isOld || wording.isKept(one) || wording.isAsked(one)) return false;
    const former = old.filter(
      ({ field, isCeiling }) => field === one.field && isCeiling === one.isCeiling,
    );
    if (former.length > 0) return former.some(({ value }) => value !== one.value);
    const isPublished = one.field === 'budgetFen' && one.isCeiling && publishesCeiling.test(title);
    return one.value === 0 || isPublished || wording.isAnnounced(one);
  });
}
