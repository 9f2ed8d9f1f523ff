import type { Doubt, NoticeFacts } from '@tw/contract';
import { isAbsurd } from './absurd-sums';
import { doubtOf, type FactKey } from './doubting';

interface Sum extends FactKey {
  fen: number;
}

function sumsOf(facts: NoticeFacts): Sum[] {
  const sums: Sum[] = [];
  const add = (field: Sum['field'], lot: string | null, fen: number | null | undefined) => {
    if (fen != null) sums.push({ field, lot, fen });
  };
  for (const field of ['budgetFen', 'estimateFen', 'depositFen', 'awardFen'] as const)
    add(field, null, facts[field]);
  for (const lot of facts.lots)
    for (const field of ['budgetFen', 'depositFen'] as const) add(field, lot.name, lot[field]);
  for (const field of ['awards', 'candidates'] as const)
    for (const { lot, priceFen } of facts[field]) add(field, lot, priceFen);
  return sums;
}

export const absurdSums = (facts: NoticeFacts): Doubt[] =>
  sumsOf(facts)
    .filter(({ fen, field }) => isAbsurd(fen, field, facts))
    .map((sum) => doubtOf(sum, 'absurd', sum.fen));
