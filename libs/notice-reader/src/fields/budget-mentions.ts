import type { NoticeFacts } from '@tw/vocabulary';
import { type Listed, rowsByLot } from '../lots/lot-lists';
import type { LotMap } from '../lots/lot-map';
import type { Hit, Haystack } from '../haystack/haystack';
import { largestLabelledFen, type Sum, sumAt } from '../haystack/sums';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { firstTerm, type TermTable } from '../terms/term-table';
import { leadingAmount } from '../values/amounts';
import { lotName } from '../values/lot-names';
import { everywhere, pattern } from '../values/patterns';
import { sumsByLot } from './sum-lists';

export interface Mention extends Listed<Sum> {
  tier: number;
  isTotal: boolean;
  /** The label, with the words that lead up to it. */
  label: string;
}

const priceWords =
  /预算|控制总?价|控制金额|限投?价|拦标价|上限[价值]|估算|估价|概算|造价|发包价|招标金?额|采购金额|项目总?金额|标段金额/;
const costWords =
  /建安[工程]*费|(?:设计|监理)(?:服务)?费用?|(?:招标|标段)(?:部分|项目|工程)?的?(?:总?投资|规模)|本次招标(?=约|总价)/;
const tail =
  /总|合计|控制|采购|资金|金额|价格|上限|批复|审定|(?:最高)?不得?[超高][过于]|[额价度限]|造价|投资|费用|[及与/][^\d:,。]{2,6}(?=:)|\([^()]{1,44}\)/;
const budgetLabel = everywhere(pattern`(?:${priceWords}|${costWords})${tail}{0,6}`);

/** The cost of the works, which is the price of building them and not of supervising or designing them. */
const worksCost = 1;
const consultantFee = 1.5;

/** Labels by how surely they give the price of the thing tendered. Zero rules one out. */
const labelTiers: TermTable<number> = [
  [
    0,
    /单价|每.{1,5}(?:预算|限价)|投资总?(?:估算|概算)|(?:项目|工程)总(?:估算|概算)|[估概]算总?投资|概算总|暂估价|业绩|单项合同(?!估)|完成过|承[担接]过|不[低少]于|(?:其他|国家)预算|最低限价/,
  ],
  [consultantFee, /(?:设计|监理|勘察)(?:服务)?费/],
  [worksCost, /建安|工程费/],
  [4, /预算/],
  [3, /控制|限投?价|拦标价|上限/],
  [
    2,
    /合同估|标段.*估|招标.*估|发包价|[招采][标购]金?额|标段金额|估算(?:价|金额)|^项目(?:概算|总?金额):/,
  ],
  [worksCost, /./],
];

const smallestBudgetFen = 1000_00;
const isFloor = /^\)?(?:\(含\))?(?:及|或)?以上/;
const isCeiling = /^\)?(?:\(含\))?(?:及|或)?以[下内]/;
const yearly = /^[/每]{1,2}年[\s,;(]{0,2}[\d一二两三四五]年(?=[共合总])/;
const totalWords = /总|合计|共/;
const otherMatter = /保证金|售价|单价|每|业绩|注册资|总投资|工本费|服务费:|以上|中标|成交|报价:/;
/** After a colon, a few words may come before the sum: 合同估算价：某某工程：230万元. */
const wordsAhead =
  /^:\s?(?![^\n]{0,40}(?:保证金|售价|每|单价|详见))(?:(?!\d ?万?元)[^\n。;]){2,50}?(?:[:为约]|(?<=资金|自筹|拨款)[,;]|(?=第?[一1][包标]))/;

/** In 90万元/年，三年共270万元 the budget is the second sum. */
function overAllYears(haystack: Haystack, sum: Sum | null): Sum | null {
  const link = sum && yearly.exec(haystack.text.slice(sum.end, sum.end + 20))?.[0];
  return (link && sumAt(haystack, sum.end + link.length, '')) || sum;
}

function labelled(haystack: Haystack, lots: LotMap, hit: Hit): Mention[] {
  const lead = haystack.text.slice(Math.max(0, hit.start - 24), hit.start);
  const before =
    /[^\s,。;:、.\d)]{0,14}$/.exec(lead.replace(/(?<=费) ?\([^()]*\)$/, ''))?.[0] ?? '';
  const label = before + hit.words;
  const own = firstTerm(labelTiers, label + haystack.after(hit, 1));
  if (!own) return [];
  const skipped =
    own > 1.5 ? (wordsAhead.exec(haystack.text.slice(hit.end, hit.end + 100))?.[0] ?? '') : '';
  for (const words of new Set(['', skipped])) {
    const at = hit.end + words.length;
    // 投资预算：本工程总投资为…
    if (/(?:项目|工程)总投资/.test(words)) continue;
    const tier = /总投资|工程费|建安/.test(words) ? worksCost : own;
    const listedFrom = (from: number) =>
      sumsByLot(haystack, lots, from, hit.words, otherMatter).map(({ found, keys }) => ({
        found,
        keys,
        tier,
        label,
        isTotal: false,
      }));
    const found = overAllYears(haystack, sumAt(haystack, at, hit.words));
    const listed = found ? [] : listedFrom(at);
    if (listed.length) return listed;
    const after = found ? haystack.text.slice(found.end, found.end + 8) : '';
    if (
      !found ||
      isFloor.test(after) ||
      (isCeiling.test(after) && !/^\s?[:为]/.test(haystack.text.slice(hit.end, hit.end + 2)))
    )
      continue;
    if (words && !/[元万圆整]$/.test(haystack.quote(found))) continue;
    const isTotal = totalWords.test(before.slice(-2) + hit.words) && !lotName.test(before);
    const isOfProject =
      /^本?项目/.test(before) && /^.{0,3}其中/.test(after) && !lotName.test(before);
    return [
      { found, keys: isOfProject ? [] : lots.at(found), tier, label, isTotal },
      ...listedFrom(found.end),
    ];
  }
  return [];
}

function tabled(haystack: Haystack, lots: LotMap, table: Table): Mention[] {
  const { columns, rows } = table;
  const tiers = columns.map(({ words, type }) =>
    type === 'money' && priceWords.test(words) ? (firstTerm(labelTiers, words) ?? 0) : 0,
  );
  const tier = Math.max(...tiers);
  const index = tiers.lastIndexOf(tier);
  const listsBidders = columns.some(({ words }) => /竣工|业绩|候选|审查/.test(words));
  if (!tier || listsBidders) return [];
  const heading = columns[index]?.words ?? '';
  // One cell that is plainly in yuan shows that the whole column is.
  const isYuan =
    heading.includes('万元') &&
    rows.some((row) => {
      const amount = leadingAmount(row[index]?.words ?? '', '万元');
      return amount && !amount.hasUnit && amount.fen >= largestLabelledFen;
    });
  if (isYuan && rows.some((row) => /^\d{1,3}(?:\.\d+)?$/.test(row[index]?.words ?? ''))) return [];
  const label = isYuan ? heading.replace('万元', '元') : heading;
  const above = lots.at(table);
  return rowsByLot(table, lots).flatMap(({ row, keys }, position) => {
    const cell = row[index];
    const isMerged = cell === rows[position - 1]?.[index];
    const sum = cell && !isMerged ? sumAt(haystack, cell.start, label, cell.end) : null;
    const isTotal = row
      .slice(0, index + 1)
      .some((one) => /^(?:采购)?(?:预算|数量)?总?[合总]计/.test(one?.words ?? ''));
    const ofLots = isTotal ? [] : keys.length > 0 ? keys : above;
    return sum ? { found: sum, keys: ofLots, tier, label, isTotal } : [];
  });
}

/** Every sum that a label or a heading calls a budget, a limit or an estimate. */
export function budgetMentions(
  haystack: Haystack,
  tables: Table[],
  lots: LotMap,
  { kind, workType }: Pick<NoticeFacts, 'kind' | 'workType'>,
) {
  const cellsByTable = tables.map((table) => tabled(haystack, lots, table));
  const fruitful = tables.filter((_, index) => cellsByTable[index]?.length);
  const prose: Mention[] = [];
  for (const hit of haystack.find(budgetLabel)) {
    if (hit.start >= (prose.at(-1)?.found.end ?? 0) && !isInHeadings(fruitful, hit))
      prose.push(...labelled(haystack, lots, hit));
  }
  const isResult = kind === 'candidates' || kind === 'award' || kind === 'contract';
  function applies({ tier, found, label, keys: [key] }: Mention) {
    const work = (key && lots.workOf(key)) || workType;
    const [isBuilding, isLimit] = [work === '施工' || work === 'EPC', /预算|控制|限价/.test(label)];
    if (found.value < smallestBudgetFen) return false;
    // The costs that a result lists are parts of a bid.
    if (isResult && !isLimit && /费|中标|成交/.test(label)) return false;
    if (tier === worksCost) return isBuilding;
    return (
      tier !== consultantFee || work === '监理' || work === '勘察设计' || (isLimit && !isBuilding)
    );
  }
  return { prose: prose.filter(applies), cells: cellsByTable.flat().filter(applies) };
}
