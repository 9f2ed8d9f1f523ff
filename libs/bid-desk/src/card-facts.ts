import type { BidCardSummary } from '@tw/contract';
import { formatMoney } from '@tw/ui';

export const factsOf = ({ buyer, budgetFen, round, amended, withdrawn }: BidCardSummary) =>
  [
    buyer,
    budgetFen !== null && `预算 ${formatMoney(budgetFen)}`,
    round > 1 && `第 ${round} 次招标`,
    amended && '有变更',
    withdrawn && '公告已撤下',
  ]
    .filter(Boolean)
    .join(' · ');
