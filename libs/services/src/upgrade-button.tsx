import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';

export function UpgradeButton({ variant }: { variant?: 'outlined' | 'contained' }) {
  const dispatch = useAppDispatch();
  return (
    <Button variant={variant} onClick={() => dispatch(upgradeNeeded())}>
      升级会员
    </Button>
  );
}
