import type { WorkType } from '@tw/contract';
import type { Found } from '../sheet/found';
import type { Hit, Sheet } from '../sheet/sheet';
import { sumAt } from '../sheet/sums';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { firstTerm, type TermTable } from '../terms/term-table';
import { lastLotIn, lotKey, lotName } from '../values/lot-names';
import { everywhere, pattern } from '../values/patterns';

export interface Mention extends Found<number> {
  tier: number;
  lot: string | null;
  isTotal: boolean;
}

const mentionOf = (
  { value, start, end }: Found<number>,
  tier: number,
  lot: string | null,
  isTotal = false,
): Mention => ({ value, start, end, tier, lot, isTotal });

const priceWords =
  /预算|控制总?价|控制金额|限价|拦标价|上限[价值]|估算|估价|概算|造价|发包价|招标金?额|采购金额|项目总?金额|标段金额/;
const costWords =
  /建安[工程]*费|(?:设计|监理)(?:服务)?费|(?:招标|标段)(?:部分|项目|工程)?的?(?:总?投资|规模)/;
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
    /单价|每.{1,5}(?:预算|限价)|投资总?(?:估算|概算)|(?:项目|工程)总(?:估算|概算)|[估概]算总?投资|概算总|暂估价|业绩|单项合同(?!估)|完成过|承[担接]过|不[低少]于|(?:其他|国家)预算/,
  ],
  [4, /预算/],
  [3, /控制|限价|拦标价|上限/],
  [
    2,
    /合同估|标段.*估|招标.*估|发包价|[招采][标购]金?额|标段金额|估算(?:价|金额)|^项目(?:概算|总?金额):/,
  ],
  [consultantFee, /(?:设计|监理)(?:服务)?费/],
  [worksCost, /./],
];

const smallestBudgetFen = 1000_00;
const isThreshold = /^\)?(?:\(含\))?(?:及|或)?以[上下内]/;
const totalWords = /总|合计|共/;
const anyLot = pattern`${lotName}|(?:施工|监理|设计|勘察)标段?`;
const lotAhead = pattern`^整?(?:\([^()]{1,30}\))?[\s:;,、。)为]{0,4}(?:其中[:,]?)?\(?(?:施工|监理|[A-Z]{2,6}-)?(${anyLot})\)?[^\d:\n¥;。]{0,24}?[:\s为]{0,3}(?=[\d¥]|人民币|[壹贰叁肆伍陆柒捌玖].[拾佰仟万]?)`;
/** After a colon, a few words may come before the sum: 合同估算价：某某工程：230万元. */
const wordsAhead =
  /^:\s?(?![^\n]{0,40}(?:保证金|售价|每|单价|详见))(?:(?!\d ?万?元)[^\n。;]){2,50}?(?:[:为约]|(?<=资金|自筹|拨款)[,;]|(?=第?[一1][包标]))/;

/** 一标段：100万元；二标段：80万元 */
function lotSums(sheet: Sheet, from: number, label: string, tier: number): Mention[] {
  const mentions: Mention[] = [];
  for (let at = from; mentions.length < 200;) {
    const [lead, lot] = lotAhead.exec(sheet.text.slice(at, at + 100)) ?? [];
    const sum = lead ? sumAt(sheet, at + lead.length, label) : null;
    if (!sum || !lot) break;
    mentions.push(mentionOf(sum, tier, lot));
    at = sum.end;
  }
  return mentions;
}

/** The lot that a sum belongs to. A far-off lot that isn't the first can't head a notice's first sum. */
function lotIn(lead: string, isFirstSum: boolean): string | null {
  const named = lastLotIn(lead);
  if (!named) return null;
  const isFar = lead.length - named.index > 30;
  return isFirstSum && isFar && !/^[1AIⅠ]$/.test(lotKey(named[0]))
    ? null
    : named[0].replace(/[:()]/g, '');
}

function labelled(sheet: Sheet, hit: Hit, previousEnd: number): Mention[] {
  const before =
    /[^\s,。;:、.\d)]*$/.exec(sheet.text.slice(Math.max(0, hit.start - 14), hit.start))?.[0] ?? '';
  const tier = firstTerm(labelTiers, before + hit.words + sheet.after(hit, 1));
  if (!tier) return [];
  const skipped =
    tier > 1.5 ? (wordsAhead.exec(sheet.text.slice(hit.end, hit.end + 100))?.[0].length ?? 0) : 0;
  for (const at of new Set([hit.end, hit.end + skipped])) {
    const listed = lotSums(sheet, at, hit.words, tier);
    if (listed.length) return listed;
    const sum = sumAt(sheet, at, hit.words);
    if (!sum || isThreshold.test(sheet.text.slice(sum.end, sum.end + 8))) continue;
    if (at > hit.end && !/[元万圆整]$/.test(sheet.quote(sum))) continue;
    const lead = sheet.text
      .slice(Math.max(previousEnd, hit.start - 300), hit.end)
      .replace(/ /g, '');
    const isTotal = totalWords.test(before.slice(-2) + hit.words) && !lotName.test(before);
    const lot = isTotal ? null : lotIn(lead, previousEnd === 0);
    return [mentionOf(sum, tier, lot, isTotal), ...lotSums(sheet, sum.end, hit.words, tier)];
  }
  return [];
}

function tabled(sheet: Sheet, { columns, rows }: Table): Mention[] {
  const lotAt = columns.findIndex(({ type }) => type === 'lot');
  const tiers = columns.map(({ words, type }) =>
    type === 'money' && priceWords.test(words) ? (firstTerm(labelTiers, words) ?? 0) : 0,
  );
  const tier = Math.max(...tiers);
  const index = tiers.lastIndexOf(tier);
  const listsBidders = columns.some(({ words }) => /竣工|业绩|候选/.test(words));
  if (!tier || listsBidders) return [];
  let lot: string | null = null;
  return rows.flatMap((row, position) => {
    lot = row[lotAt]?.words || lot;
    const cell = row[index];
    const isMerged = cell === rows[position - 1]?.[index];
    const sum =
      cell && !isMerged ? sumAt(sheet, cell.start, columns[index]?.words ?? '', cell.end) : null;
    const isTotal = row.some((one) => /^(?:预算)?[合总]计/.test(one?.words ?? ''));
    return sum ? mentionOf(sum, tier, isTotal ? null : lot, isTotal) : [];
  });
}

/** Every sum that a label or a heading calls a budget, a limit or an estimate. */
export function budgetMentions(sheet: Sheet, tables: Table[], workType: WorkType | null) {
  const cellsByTable = tables.map((table) => tabled(sheet, table));
  const fruitful = tables.filter((_, index) => cellsByTable[index]?.length);
  const prose: Mention[] = [];
  for (const hit of sheet.find(budgetLabel)) {
    const previousEnd = prose.at(-1)?.end ?? 0;
    if (hit.start >= previousEnd && !isInHeadings(fruitful, hit))
      prose.push(...labelled(sheet, hit, previousEnd));
  }
  const isConsulting = workType === '监理' || workType === '勘察设计';
  const isBuilding = workType === '施工' || workType === 'EPC';
  const applies = ({ tier, value }: Mention) =>
    value >= smallestBudgetFen &&
    (tier === worksCost ? isBuilding : tier !== consultantFee || isConsulting);
  return {
    prose: prose.filter(applies),
    cells: cellsByTable.flat().filter(applies),
  };
}
