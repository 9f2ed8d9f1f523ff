import Link from '@mui/material/Link';
import { endpoint, useAppDispatch } from '@tw/api';
import { getUserMemberInfo, type OutputOf } from '@tw/contract';
import { Figures, formatDay, LevelBadge, Panel, useViewer } from '@tw/ui';
import { formatCount, shortProvince } from '@tw/vocabulary';
import { dialogOpened } from '../overlay/purchase-slice';

const { useQuery: useQuotas } = endpoint(getUserMemberInfo).query({ provides: ['Quotas'] });

function describeQuota(quota: OutputOf<typeof getUserMemberInfo>['exportRows'] | undefined) {
  if (!quota) return '—';
  if (quota.limit === null || quota.left === null) return '不限';
  return quota.limit === 0
    ? '未包含'
    : `剩 ${formatCount(quota.left)} / ${formatCount(quota.limit)} 条`;
}

export function LevelPanel() {
  const dispatch = useAppDispatch();
  const { level, provinces } = useViewer();
  const { data: quotas } = useQuotas(undefined, { refetchOnMountOrArgChange: true });

  return (
    <Panel>
      <Figures
        of={{
          当前等级: (
            <>
              <LevelBadge name={level.name} rank={level.rank} />{' '}
              {provinces?.map(shortProvince).join('、')}
            </>
          ),
          到期时间: (
            <>
              {level.endTime === null ? '—' : formatDay(level.endTime)}
              <Link
                component="button"
                variant="caption"
                sx={{ ml: 1, verticalAlign: 'baseline' }}
                onClick={() => dispatch(dialogOpened({ dialog: 'periods' }))}
              >
                服务期详情
              </Link>
            </>
          ),
          [provinces ? '今日省外公告全文' : '今日公告全文']: describeQuota(quotas?.fullNotices),
          今日导出: describeQuota(quotas?.exportRows),
        }}
        sx={{
          gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 1fr)' },
          gap: 2,
          dt: { mb: 0.5, typography: 'caption' },
        }}
      />
    </Panel>
  );
}
