import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import { upgradeMessage, type Limit, type Right, type UpgradeHint } from '@tw/contract';
import { Link } from 'react-router';
import { Empty } from '../page/states';
import { lackLabels, lackPurposes } from './lack-words';
import { useCheapestLevel } from './use-cheapest-level';

interface Props {
  lacking: Right | Limit;
  level?: UpgradeHint['level'];
  /** The address of a page that shows what the member would get. */
  sample?: string;
}

/** Stands where the member's level does not reach, and leads to the upgrade dialog. */
export function Locked({ lacking, level: given, sample }: Props) {
  const cheapest = useCheapestLevel(given ? null : lacking);
  const level = given ?? cheapest;
  const dispatch = useAppDispatch();
  return (
    <Empty
      picture="locked"
      title={upgradeMessage}
      hint={
        <>
          <div>{`${level ? `开通${level.name}` : '升级'}后即可使用：${lackLabels[lacking]}`}</div>
          {lackPurposes[lacking]}
        </>
      }
      action={
        <>
          <Button variant="contained" onClick={() => dispatch(upgradeNeeded({ lacking, level }))}>
            升级会员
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
