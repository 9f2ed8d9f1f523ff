import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';

interface Props {
  variant?: 'outlined' | 'contained';
  /** The name of the level to offer first. */
  level?: string;
}

export function UpgradeButton({ variant, level }: Props) {
  const dispatch = useAppDispatch();
  const wish = level ? { level: { name: level } } : undefined;
  return (
    <Button variant={variant} onClick={() => dispatch(upgradeNeeded(wish))}>
      升级会员
    </Button>
  );
}
