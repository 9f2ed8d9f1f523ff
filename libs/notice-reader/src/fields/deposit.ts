import type { Found } from '../sheet/found';
import type { Sheet } from '../sheet/sheet';
import { sumAt } from '../sheet/sums';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { lotName } from '../values/lot-names';
import { pattern } from '../values/patterns';

const depositLabel =
  /(?<!履约|质量|工资|质保|风险)(?:保证金|投标担保)(?:的|[缴交]纳|金额|数额|额度|总额|如下|要求|[账帐]户|\([^()]{1,10}\)){0,4}/g;

const firstItem = pattern`^(?:[\s:(为]|1[、.](?!\d)|${lotName}){0,6}`;

/** The bid deposit; the first lot's, where they differ. */
export function readDeposit(sheet: Sheet, tables: Table[]): Found<number> | null {
  for (const hit of sheet.find(depositLabel)) {
    const table = isInHeadings(tables, hit)
      ? tables.findLast(({ start }) => start <= hit.start)
      : undefined;
    const cell = table?.rows[0]?.[table.columns.findIndex(({ end }) => end >= hit.end)];
    const lead = firstItem.exec(sheet.text.slice(hit.end, hit.end + 20))?.[0] ?? '';
    const at = table ? cell?.start : hit.end + lead.length;
    const sum = at === undefined ? null : sumAt(sheet, at, hit.words);
    if (sum) return sum;
  }
  return null;
}
