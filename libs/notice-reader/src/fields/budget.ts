import type { Lot } from '@tw/contract';
import type { Found, Hit, Sheet } from '../sheet/sheet';
import { sumAt } from '../sheet/sums';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { firstTerm, type TermTable } from '../terms/term-table';
import { everywhere, pattern } from '../values/characters';
import { lotKey, lotName } from '../values/lot-names';

const budgetWords =
  /预算|控制总?价|控制金额|限价|拦标价|上限价|估算|估价|概算|造价|发包价|招标金额|采购金额|项目总?金额|标段金额|建安[工程]*费|(?:招标|标段)(?:部分|项目|工程)?的?(?:总?投资|规模)/;
const tail =
  /(?:总|合计|控制|采购|资金|金额|[额价度限]|造价|投资|费用|及最高限价|\/最高限价|\([^()]{1,14}\)){0,6}/;
const budgetLabel = everywhere(pattern`${budgetWords}${tail}`);

/** Labels by how surely they give the price of the thing tendered. Zero rules one out. */
const labelTiers: TermTable<number> = [
  [
    0,
    /单价|每[^\d]{1,3}(?:预算|限价)|(?:总投资|投资总?|项目总|工程总)(?:估算|概算)|[估概]算总?投资|概算总|业绩|单项合同|完成过|承[担接]过|不[低少]于|其他预算/,
  ],
  [4, /预算/],
  [3, /控制|限价|拦标价/],
  [2, /合同估|标段.*估|招标.*估|发包价|[招采][标购]金额|标段金额|估算价|项目概算/],
  [1, /./],
];
const isThreshold = /^\)?(?:\(含\))?(?:及|或)?以[上下内]/;
const isTotal = /总|合计|共/;
const lotAhead = pattern`^[\s:;,、。)]{0,4}(?:其中[:,]?)?\(?(?:施工|监理)?(${lotName})\)?[^\d:\n¥;。]{0,24}?[:\s为]{0,3}(?=[\d¥]|人民币)`;
const lots = everywhere(lotName);

interface Mention extends Found<number> {
  tier: number;
  lot: string | null;
  isTotal: boolean;
}

/** 一标段：100万元；二标段：80万元 */
function lotSums(sheet: Sheet, from: number, label: string, tier: number): Mention[] {
  const mentions: Mention[] = [];
  for (let at = from; mentions.length < 200;) {
    const [lead, lot] = lotAhead.exec(sheet.text.slice(at, at + 70)) ?? [];
    const sum = lead && lot ? sumAt(sheet, at + lead.length, label + lead) : null;
    if (!sum || !lot) break;
    mentions.push({ ...sum, tier, lot, isTotal: false });
    at = sum.end;
  }
  return mentions;
}

function labelled(sheet: Sheet, hit: Hit, previousEnd: number): Mention[] {
  const before =
    sheet.text
      .slice(Math.max(0, hit.start - 14), hit.start)
      .split(/[\s,。;:]/)
      .at(-1) ?? '';
  const tier = firstTerm(labelTiers, before + hit.words);
  if (!tier) return [];
  const listed = lotSums(sheet, hit.end, hit.words, tier);
  const sum = listed.length ? null : sumAt(sheet, hit.end, hit.words);
  if (!sum || isThreshold.test(sheet.text.slice(sum.end, sum.end + 8))) return listed;
  const lot =
    sheet.text
      .slice(Math.max(previousEnd, hit.start - 300), hit.start)
      .replace(/ /g, '')
      .match(lots)
      ?.at(-1) ?? null;
  const total = isTotal.test(before.slice(-2) + hit.words) && !lotName.test(before);
  return [
    { ...sum, tier, lot: total ? null : lot, isTotal: total },
    ...lotSums(sheet, sum.end, hit.words, tier),
  ];
}

function tabled(sheet: Sheet, { start, columns, rows }: Table): Mention[] {
  const lotAt = columns.findIndex(({ type }) => type === 'lot');
  return columns.flatMap(({ words, type }, index) => {
    const tier = type === 'money' && budgetWords.test(words) ? firstTerm(labelTiers, words) : 0;
    if (!tier || columns[index - 1]?.start === columns[index]?.start) return [];
    return rows.flatMap((row, position) => {
      const cell = row[index];
      const sum =
        cell?.words && cell !== rows[position - 1]?.[index]
          ? sumAt(sheet, cell.start, words)
          : null;
      const total = row.some((one) => /^(?:预算)?[合总]计/.test(one?.words ?? ''));
      return sum
        ? {
            ...sum,
            tier,
            lot: total ? null : (row[lotAt]?.words ?? null),
            isTotal: total,
            table: start,
            row: position,
          }
        : [];
    });
  });
}

const sumOf = (mentions: Mention[]) => mentions.reduce((sum, { value }) => sum + value, 0);

function byLot(mentions: Mention[]): Mention[] {
  const firsts = new Map<string, Mention>();
  for (const mention of mentions) {
    if (mention.lot && !firsts.has(lotKey(mention.lot))) firsts.set(lotKey(mention.lot), mention);
  }
  return [...firsts.values()];
}

/** The budget of everything tendered: a stated total, or else the sum over the lots. */
function wholeBudget(prose: Mention[], cells: Mention[]): Found<number> | null {
  const stated = [...prose, ...cells].find((mention) => mention.isTotal);
  const [first, ...others] = prose;
  if (first && !first.lot && !stated && !cells.length) return first;
  const parts = cells.length ? cells : byLot(prose);
  const sum = sumOf(parts.filter((mention) => !mention.isTotal));
  if (stated) return first && !first.lot && first.value > stated.value ? first : stated;
  if (
    first &&
    (cells.length ? !first.lot || first.value >= sum : first.value === sumOf(byLot(others)))
  )
    return first;
  return parts[0] ? { ...parts[0], value: sum } : null;
}

export function readBudget(
  sheet: Sheet,
  tables: Table[],
): { budget: Found<number> | null; lots: Found<Lot>[] } {
  const prose: Mention[] = [];
  for (const hit of sheet.find(budgetLabel)) {
    const previousEnd = prose.at(-1)?.end ?? 0;
    if (hit.start >= previousEnd && !isInHeadings(tables, hit))
      prose.push(...labelled(sheet, hit, previousEnd));
  }
  const cells = tables.flatMap((table) => tabled(sheet, table));
  const top = [...prose, ...cells].reduce((highest, { tier }) => Math.max(highest, tier), 0);
  const [topProse = [], topCells = []] = [prose, cells].map((mentions) =>
    mentions.filter(({ tier }) => tier === top),
  );
  const parts =
    [topCells, topProse, cells, prose].map(byLot).find(({ length }) => length > 1) ?? [];
  return {
    budget: wholeBudget(topProse, topCells),
    lots: parts.map(({ lot, value, start, end }) => ({
      value: { name: lot ?? '', budgetFen: value },
      start,
      end,
    })),
  };
}
