import type { Lot, WorkType } from '@tw/contract';
import type { Found, Sheet } from '../sheet/sheet';
import type { Table } from '../tables/table';
import { lotKey } from '../values/lot-names';
import { budgetMentions, type Mention } from './budget-mentions';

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
    (cells.length
      ? !first.lot || first.value >= sum
      : byLot(others).length > 1 && first.value === sumOf(byLot(others)))
  )
    return first;
  return parts[0] ? { ...parts[0], value: sum } : null;
}

export function readBudget(
  sheet: Sheet,
  tables: Table[],
  workType: WorkType | null,
): { budget: Found<number> | null; lots: Found<Lot>[] } {
  const { prose, cells } = budgetMentions(sheet, tables, workType);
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
