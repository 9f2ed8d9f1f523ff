import { type ByLot, firstByLot, type Listed, rowsByLot, withLoneFreed } from '../lots/lot-lists';
import type { LotMap } from '../lots/lot-map';
import { placed } from '../haystack/found';
import type { Hit, Haystack } from '../haystack/haystack';
import { agreed, type Sum, sumAt } from '../haystack/sums';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { pattern } from '../values/patterns';
import { sumsByLot } from './sum-lists';

const depositLabel =
  /(?<!履约|质量|工资|质保|风险|保修|支付|图纸|廉政|低价|差额|建设|运营|年度|长效|维护|移交)(?:保证金|投标担保)(?:的|[缴交]纳|金?额度?|数额|总额|如下|要求|情况|标准|及(?:交付|[缴交]纳|递交)方式|[账帐]户|\([^()]{1,10}\)){0,4}/g;

const paying = /提[交供]|[缴交]纳|递交|交付|收取/;
/** Words that may stand between the label and its sum: ，金额为： or ：投标人须提交. */
const link = pattern`^(?:[\s:,]|\([^()\d]{1,30}\)|\(?(?:1|\d{1,2}\.1)[、.)]?(?=\s?[一-龥¥])){0,6}(?:[^\d。;\n]{0,40}?(?:${paying}|金额|数额|额度)|按[^。;\n]{2,20}?(?:合计|共计|即|计))?(?:[\s:为的]|金额|额度|[均各]|每个?(?:标段|包)|人\s?民\s?币)*`;
const sumBefore = pattern`(?<!已)${paying}(?:金额为?)?(?:人民币)?(?=(?:[\d¥壹贰叁肆伍陆柒捌玖拾][^。;,\n]{2,30}?|:?第?.[标包][^。\n]{2,60}?)(?:的|作为)?(?:投标|谈判|磋商|询价|报价|响应)?$)`;
const otherMatter = /预算|限价|控制价|售价|工本费|服务费|履约|注册资|每[套份]/;
const nothing =
  /^(?:[\s:为]|人民币|¥)*(?:(?:无|免|否|零元整?|0(?:\.0+)?\s?(?:万?元)?)(?=[\s。;,(]|$)|\(空或0元为无需|\??(?:本[项次][^。;,\n]{0,6}?|按[^。;\n]{2,40},)?(?:不(?:再|需要?|用|予)?(?:收取?|[缴交]纳?|要求|设置?|提交)|无[需须]|免[收缴交予]|不需要)[纳交取提缴]{0,2}(?:投标保证金)?[\s。;,(])/;
const notAsked =
  /(?:^|[\s。;:,、.)]|本[项次工][^。;,]{0,8}?)(?:投标人|供应商)?(?:不(?:再|需要?|用|予)?(?:收取?|[缴交]纳?|要求|设置?|提交|递交)|无[需须]|免[收缴交予])(?:提交|[缴交]?纳|交)?(?:供应商|投标人)?(?:投标|谈判|磋商|询价|响应|报价)?$/;
const forSome = /的,|[如若]|信用|中小|小微|企业,|保函/;

function tabled(haystack: Haystack, lots: LotMap, table: Table, hit: Hit): Listed<Sum>[] {
  const index = table.columns.findIndex(({ end }) => end >= hit.end);
  return rowsByLot(table, lots).flatMap(({ row, keys }) => {
    // A bank's account number in pieces makes rows that open with nothing.
    const cell = row[0] && row[index];
    const found = cell && sumAt(haystack, cell.start, table.columns[index]?.words ?? '', cell.end);
    return found ? { found, keys } : [];
  });
}

function labelled(haystack: Haystack, lots: LotMap, hit: Hit): Listed<Sum>[] {
  const listedFrom = (at: number) => sumsByLot(haystack, lots, at, hit.words, otherMatter);
  const lead = link.exec(haystack.text.slice(hit.end, hit.end + 70))?.[0] ?? '';
  const from = Math.max(0, hit.start - 70);
  const earlier = sumBefore.exec(haystack.text.slice(from, hit.start));
  const starts = [
    hit.end,
    ...(otherMatter.test(lead.replace(/^[^]*按.*/, '')) ? [] : [hit.end + lead.length]),
  ];
  if (earlier) starts.push(from + earlier.index + earlier[0].length);
  for (const at of starts) {
    const found = sumAt(haystack, at, hit.words);
    if (found && at !== hit.end && !/[元万圆整]$/.test(haystack.quote(found))) continue;
    // In 第一包80万元（保证金8000元）；第二包90万元 the list is the budget's.
    const isAside = found && haystack.text.charAt(found.end) === ')';
    const listed = isAside ? [] : listedFrom(found?.end ?? at);
    if (found) return [{ found, keys: lots.at(found) }, ...listed];
    if (listed.length > 0) return listed;
  }
  return [];
}

/** That no deposit is asked of anyone. */
function waiver(haystack: Haystack, hit: Hit): Sum | null {
  const after = nothing.exec(haystack.text.slice(hit.end, hit.end + 70))?.[0];
  const before = haystack.text
    .slice(Math.max(0, hit.start - 30), hit.start)
    .replace(/^[^]*[。;\n]/, '');
  if (forSome.test(before)) return null;
  if (after) return placed(0, { start: hit.start, end: hit.end + after.trimEnd().length });
  const words = notAsked.exec(before)?.[0].replace(/^[\s。;:,、.)]/, '');
  const isClause = words && !hit.words.endsWith('的');
  return isClause ? placed(0, { start: hit.start - words.length, end: hit.end }) : null;
}

/** The bid deposit, which is 0 where none is asked. */
export function readDeposit(haystack: Haystack, tables: Table[], lots: LotMap): ByLot<Sum> {
  const hits = haystack.find(depositLabel).slice(0, 220);
  const items: Listed<Sum>[] = [];
  for (const hit of hits) {
    if (hit.start < (items.at(-1)?.found.end ?? 0)) continue;
    const table = isInHeadings(tables, hit) && tables.findLast(({ start }) => start <= hit.start);
    items.push(...(table ? tabled(haystack, lots, table, hit) : labelled(haystack, lots, hit)));
  }
  if (items.length > 0) {
    const freed = withLoneFreed(haystack, items);
    const { whole, byLot } = firstByLot(freed);
    return { whole: byLot.size > 0 ? whole : agreed(freed.map(({ found }) => found)), byLot };
  }
  for (const hit of hits) {
    const found = waiver(haystack, hit);
    if (found) return firstByLot(withLoneFreed(haystack, [{ found, keys: lots.at(found) }]));
  }
  return firstByLot([]);
}
