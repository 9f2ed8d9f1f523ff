import { type ByLot, firstByLot } from '../lots/lot-lists';
import type { LotMap } from '../lots/lot-map';
import { type Found, placed } from '../haystack/found';
import type { Hit, Haystack } from '../haystack/haystack';
import { type Sum, sumAt } from '../haystack/sums';
import { isHeading } from '../tables/headings';

const fundingLabel =
  /资金来(?:源[于为是]?|自于?)(?:[及和与][^\d:,。;]{2,10}(?=:)|情况|\([^()]{1,10}\))?为?|(?:建设|项目|工程)资金[为是]/g;
const fundingEnd =
  /[\n\t,。;]|\(资金来源|\(?(?:项目)?出资比例| ?\d[\d.]* ?万?元| ?\d{4}[\d.]*(?![\d年])|\]|资金到位| [^\s:]{2,8}:|(?:招标人|项目业主|项目已|资金已)|\d{1,2}(?:\.\d{1,2}|[、.])[一-龥]/;
const source = /[资金款债筹贷补]|财政|自有|政府|国有|预算|其[他它]|专项|配套/;

const scopeLabel =
  /(?:(?<sure>招标(?:范围|内容)|发包(?:范围|内容))|(?:采购|建设|工程|项目|服务)(?:内容|范围)|采购需求)(?:[及与和、][^\d:,。;]{2,8})?(?:\([^()]{1,12}\))?(?::|为|包括:?)/g;
const scopeEnd = /[\n\t。]|;?\s?(?<![\d.])\d\.\d{1,2}[、.]?\s?(?=[一-龥]{2,10}:)/;
const saysNothing =
  /^\(?(?:具体)?(?:内容)?[详参]?见|^(?:如下|[无/]|数量|预算|\((?:采购项目技术|包括但不))|^\([^()]*\)$|^.{0,14}:$|^本[招项次].{0,10}(?:划?分为?|共).{1,3}个?(?:标段|包)|^(?:\d{1,2}[、.)]|\d\.\d|[一二三四五六七八九十]、|\(\d\))/;
const longestScope = 200;

const estimateLabel =
  /(?:投资(?:总额|估算|概算|规模|金额|预算|额)?|[概估]算(?:总?金?额|价)?|(?:工程|建安)(?:总?造价|费用?))(?:\([^()]{1,8}\))?(?::?(?:国有|财政|自筹)(?:资金)?[,;]?)?/g;
const ofPastWork = /业绩|完成过|承[担接]过|类似|单[项个]|注册|不[低少]于/;

function wordsAfter(haystack: Haystack, hit: Hit, reach: number, stop: RegExp): Found<string> {
  const found = haystack.wordsAfter(hit, reach, stop);
  const start = found.start + (/^(?:[[√☑]|来自|招标内容:)/.exec(found.value)?.[0].length ?? 0);
  const end = found.start + found.value.replace(/[\s,;、(]+$/, '').length;
  return { value: haystack.quote({ start, end }), start, end };
}

/** Where the money comes from, in the notice's words. */
export function readFunding(haystack: Haystack): Found<string> | null {
  for (const hit of haystack.find(fundingLabel)) {
    const found = wordsAfter(haystack, hit, 70, fundingEnd);
    const isSource =
      source.test(found.value) && !/^(?:已|预计|[详参]?见)|[:：]|金额|预算[（(]/.test(found.value);
    if (isSource && found.value.length <= 50) return found;
  }
  return null;
}

/** What the work covers: the first sentence under its heading. */
export function readScope(haystack: Haystack, lots: LotMap): ByLot<Found<string>> {
  const hits = haystack.find(scopeLabel).slice(0, 60);
  const surestFirst = [
    ...hits.filter((hit) => hit.groups.sure),
    ...hits.filter((hit) => !hit.groups.sure),
  ];
  return firstByLot(
    surestFirst.flatMap((hit) => {
      const found = wordsAfter(haystack, hit, longestScope, scopeEnd);
      const words = haystack.text.slice(found.start, found.end).replace(/\s/g, '');
      const isEmpty =
        words.length < 4 || saysNothing.test(words) || (words.length < 9 && isHeading(words));
      if (isEmpty || /业绩|经营|资质/.test(haystack.before(hit, 12))) return [];
      const isCut = found.end - hit.end >= longestScope - 1;
      return { found: isCut ? placed(`${found.value}…`, found) : found, keys: lots.at(found) };
    }),
  );
}

/** The size of the whole project (总投资), which is no budget. */
export function readEstimate(haystack: Haystack): Sum | null {
  for (const hit of haystack.find(estimateLabel)) {
    const sum = sumAt(haystack, hit.end, hit.words);
    const isBound =
      sum && /^\)?(?:\(含\))?[及或]?以[上下]/.test(haystack.text.slice(sum.end, sum.end + 8));
    if (sum && !isBound && !ofPastWork.test(haystack.before(hit, 24).replace(/.*[。;]/, '')))
      return sum;
  }
  return null;
}
