import type { Requirements } from '@tw/vocabulary';
import type { Hit, Haystack } from '../haystack/haystack';
import { parseAmount } from '../values/amounts';
import { afterLast, narrow } from '../values/characters';
import { wholeNumber } from '../values/chinese-numbers';

export const pastWorkWords =
  /业绩(?:要求|条件):[^。;]{0,90}?(?:完成|承[担接建揽]|具[有备])[^。;,]{0,30}|(?:完成过|承[担接揽建]过|承担并完成|实施过|施工过|独立完成)[^。;]{0,80}?(?:工程|项目|业绩)|(?:类似|同类|相似)[^。;,/]{0,14}(?:业绩|经验)|(?:具[有备]|至少|累计|单独完成|不少于\d)[^。;]{0,90}?(?<!人员、|资金、|设备、|在)业绩(?![、和及]|要求|证明|材料)|不少于[1-9一二两三]个?[^。;]{0,8}类似|(?:承揽|具有)(?:类似|同类)[^。;,]{0,24}?(?:经历|合同|材料)|以来(?:类似|同类)(?:项目|工程)合同|(?:已完成|至少完成|提供自?20\d\d年以来)[^。;,]{0,70}?(?<!人员、|资金、|设备、|在)业绩(?![、和及]|要求)|至少完成[一1][个项][^。;,]{0,12}合同|具[有备]20\d\d年[^。;]{80,150}?业绩/g;

const ofPerson = /项目经理|负责人|建造师|总监|总工/g;
const ofFirm = /投标(?:申请)?人(?!拟|的|所)|供应商(?!拟)|企业|申请人(?!拟)|单位(?:须|应|近|自)/g;
const notAsked =
  /不要求|无[需须]|经验(?:要求\d|证明)|不[作做]要求|[加得计评]\d*分|如有|若有|优先|[□☐]|不少于[/_0]|无类似|承[担接]过本|弄虚作假|虚假|良好的?[^,]{0,6}业绩|可提供|的\/业绩|方面|[,成]\/个?(?:\(.{2,8}\))?(?:类似|业绩)|人员和工程业绩|携带|:(?:不提供|无|\/)|文件中要求的/;
/** The words are a heading, and the sentence under it asks nothing. */
const waivedBelow = /^要求[^,。;]{0,12}(?:无[需须]|不要求|不需)/;

const lastAt = (text: string, words: RegExp) => [...text.matchAll(words)].at(-1)?.index ?? -1;

/** Whether the words ask past work of the company itself, rather than of its manager or for points. */
export function asksOfFirm(haystack: Haystack, hit: Hit): boolean {
  const before = haystack.before(hit, 120);
  const lead = before.slice(afterLast(before, '。;'));
  const sentence = lead + hit.words;
  const after = haystack.after(hit, 24);
  // A blank (其他:/) in the numbered item before says nothing of this one.
  const ownLead = lead.slice(-20).replace(/^.*\d\.\d/, '');
  if (notAsked.test(ownLead + hit.words + /^[^,。;]{0,8}/.exec(after)?.[0])) return false;
  if (waivedBelow.test(after)) return false;
  const isShared = /(?:投标人|企业)[及和与、](?:投标人)?(?:拟\S{1,2})?项目(?:经理|负责人)/.test(
    sentence,
  );
  return isShared || lastAt(sentence, ofPerson) <= lastAt(sentence, ofFirm);
}

const recent = /[近前]([\d一二三四五六七八十两]{1,2})(?:\(\d-\d\))?年/;
const since = /(20\d\d)年(?:\d{1,2}月(?:\d{1,2}日)?)?(?:\([^()]{1,30}\)|\))?(?:[以至]|起|到|-)/;
const least = /([\d,.]+ ?(?:[千百]?万元?|亿元?|元))(?:人民币)?(?![平m㎡吨立])/;
const sized = /合同|造价|金额|投资|中标价|元/;
const kindOfWork =
  /(?:以上|[万亿]元\)?|合格|过|[一二两三1-9][个项])\)?的?((?:(?!以上|[万亿]元|类似|至少|合格|人民币|[和及且]已)[一-龥、]|\([^()]{1,20}\)){2,24}?(?:工程|项目))(?:的?施工|的?业绩|总承包业绩|的设计|[,。;(]|$)/;

/** What a clause on past work asks: the kind of work, its least size, and how recent it must be. */
export function trackOf(
  clause: string,
  publishedAt: number | null,
): NonNullable<Requirements['track']> {
  const words = narrow(clause).replace(/^.*资质[^,]*,(?=.*(?:业绩|完成|经验))/, '');
  const [lastYears, firstYear] = [recent.exec(words)?.[1], since.exec(words)?.[1]];
  const year = publishedAt === null ? null : new Date(publishedAt).getUTCFullYear();
  const elapsed = firstYear && year ? year - Number(firstYear) : 0;
  const sum = least.exec(words);
  const isSum =
    sum?.[1] && sized.test(words.slice(Math.max(0, sum.index - 16), sum.index + sum[1].length));
  return {
    what: kindOfWork.exec(words)?.[1] ?? null,
    minFen: isSum ? (parseAmount(sum[1] ?? '')?.fen ?? null) : null,
    years: lastYears ? wholeNumber(lastYears) : elapsed > 0 ? elapsed : null,
  };
}
