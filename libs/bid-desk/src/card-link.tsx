import { bidCardPath } from '@tw/contract';
import type { BidCardSummary } from '@tw/contract-bid-desk';
import { TextLink } from '@tw/ui';

export function CardLink({ card }: { card: Pick<BidCardSummary, 'id' | 'title' | 'lot'> }) {
  return (
    <TextLink to={bidCardPath(card.id)} sx={{ overflowWrap: 'anywhere' }}>
      {card.title}
      {card.lot && `（${card.lot}）`}
    </TextLink>
  );
}
