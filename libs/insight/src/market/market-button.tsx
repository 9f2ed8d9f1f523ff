import Button from '@mui/material/Button';
import { queryToParams } from '@tw/notice-screens';
import { useHasPage, type SlotProps } from '@tw/ui';
import { Link } from 'react-router';
import { marketPath } from './market-path';

export default function MarketButton({ query }: SlotProps['searchActions']) {
  const offered = useHasPage(marketPath);
  if (!offered || query.collection !== 'notice') return null;
  return (
    <Button variant="outlined" component={Link} to={`${marketPath}?${queryToParams(query)}`}>
      分析
    </Button>
  );
}
