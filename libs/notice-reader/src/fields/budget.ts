import { type Lot, sumOf, type WorkType } from '@tw/contract';
import { type Found, placed } from '../sheet/found';
import type { Sheet } from '../sheet/sheet';
import type { Table } from '../tables/table';
import { lotKey } from '../values/lot-names';
import { budgetMentions, type Mention } from './budget-mentions';

const mostLotRows = 500;

const totalOf = (mentions: Mention[]) => sumOf(mentions, ({ value }) => value);

function byLot(mentions: Mention[]): Mention[] {
  const firsts = new Map<string, Mention>();
  for (const mention of mentions) {
    if (mention.lot && !firsts.has(lotKey(mention.lot))) firsts.set(lotKey(mention.lot), mention);
  }
  return [...firsts.values()];
}

/** Whether the first sum covers the others, rather than being the first lot's. */
function coversLots(first: Mention, others: Mention[]): boolean {
  const parts = byLot(others);
  const isLotGivenAgain = parts.some(({ lot }) => lotKey(lot ?? '') === lotKey(first.lot ?? ''));
  return (
    !first.lot ||
    (isLotGivenAgain
      ? first.value >= totalOf(parts)
      : parts.length > 1 && first.value === totalOf(parts))
  );
}

/** The budget of everything tendered: a stated total, or else the sum over the lots. */
function wholeBudget(prose: Mention[], cells: Mention[]): Found<number> | null {
  const stated = [...prose, ...cells].find(({ isTotal }) => isTotal);
  const [first, ...others] = prose;
  if (stated) return first && !first.lot && first.value > stated.value ? first : stated;
  if (first && (coversLots(first, others) || (cells.length && first.value >= totalOf(cells))))
    return first;
  const parts = cells.length ? cells : byLot(prose);
  return parts[0] ? placed(totalOf(parts), parts[0]) : null;
}

/** A table may give a lot several rows. */
const lotTotals = (cells: Mention[]) =>
  byLot(cells).map((first) => ({
    ...first,
    value: totalOf(cells.filter(({ lot }) => lot === first.lot)),
  }));

export function readBudget(
  sheet: Sheet,
  tables: Table[],
  workType: WorkType | null,
): { budget: Found<number> | null; lots: Found<Lot>[] } {
  const { prose, cells } = budgetMentions(sheet, tables, workType);
  if (!prose.length && !cells.length) return { budget: null, lots: [] };
  const bestOf = (mentions: Mention[], among = mentions) => {
    const top = among.reduce((highest, { tier }) => Math.max(highest, tier), 0);
    return mentions.filter(({ tier }) => tier === top);
  };
  const all = [...prose, ...cells];
  const budget = wholeBudget(bestOf(prose, all), bestOf(cells, all));

  const isPart = ({ lot, value }: Mention) => lot !== null && value < (budget?.value ?? 0);
  const listings = [
    lotTotals(bestOf(cells.filter(isPart)).slice(0, mostLotRows)),
    byLot(bestOf(prose.filter(isPart))),
  ];
  const parts = listings.find(({ length }) => length > 1) ?? [];
  return {
    budget,
    lots: parts.map(({ lot, value, start, end }) => ({
      value: { name: lot ?? '', budgetFen: value },
      start,
      end,
    })),
  };
}
