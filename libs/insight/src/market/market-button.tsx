import { paths } from '@tw/contract';
import { queryToParams } from '@tw/notice-screens';
import { ButtonLink, useHasPage, type SlotProps } from '@tw/ui';

export default function MarketButton({ query }: SlotProps['searchActions']) {
  const offered = useHasPage(paths.market);
  if (!offered || query.collection !== 'notice') return null;
  return (
    <ButtonLink variant="outlined" to={`${paths.market}?${queryToParams(query)}`}>
      分析
    </ButtonLink>
  );
}
