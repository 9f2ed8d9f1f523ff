import Link from '@mui/material/Link';
import { useAppDispatch } from '@tw/api';
import type { SlotProps } from '@tw/ui';
import { dialogOpened } from '../overlay/purchase-slice';

export default function PeriodsLink({ onClose }: SlotProps['userPopover']) {
  const dispatch = useAppDispatch();

  function open() {
    onClose();
    dispatch(dialogOpened({ dialog: 'periods' }));
  }

  return (
    <Link component="button" variant="caption" onClick={open}>
      服务期详情
    </Link>
  );
}
