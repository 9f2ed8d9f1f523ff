import type { Found, Sheet } from '../sheet/sheet';
import { sumAt } from '../sheet/sums';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';

const depositLabel =
  /(?<!履约|质量|工资|质保|风险)(?:保证金|投标担保)(?:的|[缴交]纳|金额|数额|额度|总额|\([^()]{1,10}\)){0,4}/g;

/** The bid deposit; the first lot's, where they differ. */
export function readDeposit(sheet: Sheet, tables: Table[]): Found<number> | null {
  for (const hit of sheet.find(depositLabel)) {
    const table = isInHeadings(tables, hit)
      ? tables.findLast(({ start }) => start <= hit.start)
      : undefined;
    const cell = table?.rows[0]?.[table.columns.findIndex(({ end }) => end >= hit.end)];
    const at = table ? cell?.start : hit.end;
    const sum = at === undefined ? null : sumAt(sheet, at, hit.words);
    if (sum) return sum;
  }
  return null;
}
