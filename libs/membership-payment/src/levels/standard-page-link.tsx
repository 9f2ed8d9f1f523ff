import { paths } from '@tw/contract';
import Link from '@mui/material/Link';
import { useBrand, useHop } from '@tw/ui';
import type { LevelChoice } from './use-level-choice';

export function StandardPageLink({ choice, onOpen }: { choice: LevelChoice; onOpen: () => void }) {
  const { purchaseParams } = useBrand();
  const hop = useHop();

  function open() {
    const params = new URLSearchParams(purchaseParams);
    if (choice.isChosen) params.set('level', String(choice.level.rank));
    for (const province of choice.provinces) params.append('province', province);
    const query = String(params);
    hop(query ? `${paths.purchase}?${query}` : paths.purchase);
    onOpen();
  }

  return (
    <Link component="button" variant="caption" onClick={open}>
      在新窗口打开标准支付页
    </Link>
  );
}
