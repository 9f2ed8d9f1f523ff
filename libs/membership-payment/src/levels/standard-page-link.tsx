import Link from '@mui/material/Link';
import { useBrand, useHop } from '@tw/ui';

export function StandardPageLink({ onOpen }: { onOpen: () => void }) {
  const { purchaseParams } = useBrand();
  const purchaseQuery = String(new URLSearchParams(purchaseParams));
  const hop = useHop();

  function open() {
    hop(purchaseQuery ? `/pay/standard?${purchaseQuery}` : '/pay/standard');
    onOpen();
  }

  return (
    <Link component="button" variant="caption" onClick={open}>
      在新窗口打开标准支付页
    </Link>
  );
}
