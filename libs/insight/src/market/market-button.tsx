import { paths } from '@tw/contract';
import Button from '@mui/material/Button';
import { queryToParams } from '@tw/notice-screens';
import { useHasPage, type SlotProps } from '@tw/ui';
import { Link } from 'react-router';

export default function MarketButton({ query }: SlotProps['searchActions']) {
  const offered = useHasPage(paths.market);
  if (!offered || query.collection !== 'notice') return null;
  return (
    <Button variant="outlined" component={Link} to={`${paths.market}?${queryToParams(query)}`}>
      分析
    </Button>
  );
}
