import Link from '@mui/material/Link';
import { bidCardPath, type BidCardSummary } from '@tw/contract';
import { Link as RouterLink } from 'react-router';

export function CardLink({ card }: { card: Pick<BidCardSummary, 'id' | 'title' | 'lot'> }) {
  return (
    <Link component={RouterLink} to={bidCardPath(card.id)} sx={{ overflowWrap: 'anywhere' }}>
      {card.title}
      {card.lot && `（${card.lot}）`}
    </Link>
  );
}
