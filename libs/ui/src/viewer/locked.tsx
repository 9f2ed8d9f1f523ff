import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import { upgradeMessage } from '@tw/contract';
import type { Limit, Right, UpgradeHint } from '@tw/vocabulary';
import { Link } from 'react-router';
import { Empty } from '../page/states';
import { lackLabels, lackPurposes, unlockWords } from './lack-words';
import { useCheapestLevel } from './use-cheapest-level';

interface Props extends Partial<UpgradeHint> {
  lacking: Right | Limit;
  /** The address of a page that shows what the member would get. */
  sample?: string;
}

/** Stands where the member's level does not reach, and leads to the upgrade dialog. */
export function Locked({ lacking, sample, ...hint }: Props) {
  const cheapest = useCheapestLevel(hint.level ? null : lacking);
  const wish = { ...hint, lacking, level: hint.level ?? cheapest };
  const dispatch = useAppDispatch();
  return (
    <Empty
      picture="locked"
      title={upgradeMessage}
      hint={
        <>
          <div>{`${unlockWords(wish)}后即可使用：${lackLabels[lacking]}`}</div>
          {lackPurposes[lacking]}
        </>
      }
      action={
        <>
          <Button variant="contained" onClick={() => dispatch(upgradeNeeded(wish))}>
            {wish.hasFreeSlot ? '添加省份' : '升级会员'}
          </Button>
          {sample && (
            <Button variant="outlined" component={Link} to={sample}>
              查看样例
            </Button>
          )}
        </>
      }
    />
  );
}
