import Link from '@mui/material/Link';
import { useBrand } from '@tw/ui';
import { Link as RouterLink } from 'react-router';

export function StandardPageLink({ onOpen }: { onOpen: () => void }) {
  const { purchaseParams } = useBrand();
  return (
    <Link
      component={RouterLink}
      variant="caption"
      to={`/pay/standard?${new URLSearchParams(purchaseParams)}`}
      onClick={onOpen}
    >
      前往标准支付页
    </Link>
  );
}
