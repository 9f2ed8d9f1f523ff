import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import Link from '@mui/material/Link';
import { upgradeNeeded, useAppDispatch } from '@tw/api';
import type { ServicePeriod } from '@tw/contract';
import { Aside, formatDay, LevelBadge, QueryState, StatusChip } from '@tw/ui';
import { provinceWords } from '../levels/level-words';
import { dialogOpened } from '../overlay/purchase-slice';
import { TitledDialog } from '../overlay/titled-dialog';
import { CurrentRights } from './current-rights';
import { usePeriods } from './period-calls';
import { periodRule } from './period-rule';

function PeriodRow(period: ServicePeriod) {
  const { grantId, levelName, rank, status, startTime, endTime, areaNames, freeSlots } = period;
  const dispatch = useAppDispatch();
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        py: 1.25,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ flex: 1, display: 'flex', flexWrap: 'wrap', columnGap: 2, rowGap: 0.5 }}>
        <Box sx={{ width: '5rem' }}>
          <LevelBadge name={levelName} rank={rank} />
        </Box>
        <span>
          {formatDay(startTime)} 至 {formatDay(endTime)}
        </span>
        <Box sx={{ color: 'text.secondary' }}>{provinceWords(areaNames)}</Box>
        {freeSlots > 0 && (
          <Link
            component="button"
            onClick={() => dispatch(dialogOpened({ dialog: 'province', grantId }))}
          >
            添加省份（还可选 {freeSlots} 个）
          </Link>
        )}
      </Box>
      {status === '01' ? <StatusChip label="使用中" tone="good" /> : <StatusChip label="待生效" />}
    </Box>
  );
}

export default function PeriodsDialog({ onClose }: { onClose: () => void }) {
  const dispatch = useAppDispatch();
  const query = usePeriods();

  return (
    <TitledDialog title="会员服务期" onClose={onClose}>
      <DialogContent sx={{ py: 0 }}>
        <QueryState
          query={query}
          empty={{
            title: '尚未开通会员',
            hint: '开通后可查看公告全文和联系方式，并接收订阅推送。',
          }}
        >
          {(periods) => (
            <Box component="ol" sx={{ m: 0, mb: 1.5, p: 0 }}>
              {periods.map((period) => (
                <PeriodRow key={period.startTime} {...period} />
              ))}
            </Box>
          )}
        </QueryState>
        <CurrentRights />
        <Aside>{periodRule}</Aside>
      </DialogContent>
      <DialogActions>
        <Button variant="contained" onClick={() => dispatch(upgradeNeeded())}>
          {query.data?.length ? '续费/升级' : '开通会员'}
        </Button>
      </DialogActions>
    </TitledDialog>
  );
}
