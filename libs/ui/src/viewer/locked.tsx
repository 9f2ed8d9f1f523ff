import Button from '@mui/material/Button';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import {
  rightLabels,
  upgradeMessage,
  type Limit,
  type Right,
  type UpgradeHint,
} from '@tw/contract';
import { Link } from 'react-router';
import { Empty } from '../page/states';
import { useCheapestLevel } from './use-cheapest-level';

const labels: Record<Right | Limit, string> = {
  ...rightLabels,
  subscriptions: '更多订阅',
  provinces: '更多省份',
  historyDays: '更早的公告',
  fullNoticesPerDay: '更多公告全文',
  exportRowsPerDay: '更多导出条数',
  reportsPerMonth: '更多分析报告',
  subAccounts: '更多子账号',
};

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
      hint={`${level ? `开通${level.name}` : '升级'}后即可使用：${labels[lacking]}`}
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
