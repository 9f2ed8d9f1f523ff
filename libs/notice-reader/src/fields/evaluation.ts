import { distinct, type EvaluationMethod } from '@tw/vocabulary';
import { type Found, placed } from '../haystack/found';
import type { Hit, Haystack } from '../haystack/haystack';
import { firstTerm, type TermTable } from '../terms/term-table';
import { anyOf, everywhere } from '../values/patterns';

const methods: TermTable<EvaluationMethod> = [
  [
    'other',
    /技术评分最低标价法|定性评审法?|随机抽取法|抽签法|合理价随机|控制价法|下浮率?(?:计分)?法/,
  ],
  ['reasonable', /合理(?:最?低|定)(?:投标|评标)?价(?:中标|评[审标])?法?|合理价法/],
  [
    'lowest',
    /有效最低价(?:评[标审]方)?法?|经评审的?最低(?:投标|评标)?报?价法?|最低(?:评标|投标)?价(?:中标|成交|评[标审分])?办?法/,
  ],
  ['comprehensive', /综合(?:评[估分审标价议]|[打计]分)(?:评标)?[办方]?法?|现场评分法/],
];
const method = everywhere(anyOf(...methods.map(([, words]) => words)));
const label = /评[标审定](?:定标)?(?:[办方]法|方式|标准)[^。;]{0,70}$/;
const ofOtherStep =
  /(?<!办法[及和与])(?:资格[预审]|资审|入围|定标|信用|诚信)(?:(?!评[标审][办方]法)[^。;,:]){0,8}:?$|不(?:采用|适用|实行|使用)$|[如若当][^。;,]{0,6}$|[□○]$/;
const ticked = /[☑√■✓✔☒●þR]\)?$/;

function isChosen(haystack: Haystack, hit: Hit) {
  const before = haystack.before(hit, 80);
  if (ofOtherStep.test(before.slice(-20)) || /^的[,项]/.test(haystack.after(hit, 2))) return false;
  if (hit.words.endsWith('法')) return !/抽取|抽签/.test(hit.words) || label.test(before);
  return /评[标审定](?:[办方]法|方式)[:为采用“"]{0,4}$/.test(before.slice(-12));
}

/** How bids are judged. A notice that leaves several methods open gives none. */
export function readEvaluation(haystack: Haystack): Found<EvaluationMethod> | null {
  const hits = haystack.find(method).filter((hit) => isChosen(haystack, hit));
  const surest = [
    hits.filter((hit) => ticked.test(haystack.before(hit, 2))),
    hits.filter((hit) => label.test(haystack.before(hit, 80))),
    hits,
  ].find(({ length }) => length > 0);
  const [first] = surest ?? [];
  const [value, rival] = distinct((surest ?? []).map(({ words }) => firstTerm(methods, words)));
  if (!first || !value) return null;
  // Works and their supervision are often judged apart, and the works come first.
  const isOfWorks = /施工[^。;,]{0,12}$/.test(haystack.before(first, 16));
  return !rival || isOfWorks ? placed(value, first) : null;
}
