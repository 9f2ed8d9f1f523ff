import type { BidCardSummary } from '@tw/contract-bid-desk';
import { FitTag, Tag } from '@tw/notice-screens';
import { formatMoney } from '@tw/vocabulary';

const suspensions = { all: '已暂停', some: '部分标段暂停' };

export function CardFacts({ card }: { card: BidCardSummary }) {
  const { buyer, budgetFen, round, amended, withdrawn, fit, suspended, disputed } = card;
  const facts = [
    buyer,
    budgetFen !== null && `预算 ${formatMoney(budgetFen)}`,
    round > 1 && `第 ${round} 次招标`,
    amended && '有变更',
    withdrawn && '公告已撤下',
  ];
  return (
    <>
      {fit.reason !== 'nothingHeld' && <FitTag fit={fit} />}{' '}
      {suspended && <Tag tone="changed">{suspensions[suspended]}</Tag>}{' '}
      {disputed && <Tag tone="barred">公告与自填的不同</Tag>} {facts.filter(Boolean).join(' · ')}
    </>
  );
}
