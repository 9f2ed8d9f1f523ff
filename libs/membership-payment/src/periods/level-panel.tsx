import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { endpoint, useAppDispatch } from '@tw/api';
import { getUserMemberInfo, type OutputOf } from '@tw/contract';
import { formatDay, LevelBadge, Panel, useViewer } from '@tw/ui';
import { formatCount, shortProvince } from '@tw/vocabulary';
import type { ReactNode } from 'react';
import { dialogOpened } from '../overlay/purchase-slice';

const { useQuery: useQuotas } = endpoint(getUserMemberInfo).query({ provides: ['Quotas'] });

function describeQuota(quota: OutputOf<typeof getUserMemberInfo>['exportRows'] | undefined) {
  if (!quota) return '—';
  if (quota.limit === null || quota.left === null) return '不限';
  return quota.limit === 0
    ? '未包含'
    : `剩 ${formatCount(quota.left)} / ${formatCount(quota.limit)} 条`;
}

const Figure = ({ name, children }: { name: string; children: ReactNode }) => (
  <div>
    <Typography variant="caption" component="p" sx={{ mb: 0.5, color: 'text.secondary' }}>
      {name}
    </Typography>
    {children}
  </div>
);

export function LevelPanel() {
  const dispatch = useAppDispatch();
  const { level, provinces } = useViewer();
  const { data: quotas } = useQuotas(undefined, { refetchOnMountOrArgChange: true });

  return (
    <Panel>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr 1fr', md: 'repeat(4, 1fr)' },
          gap: 2,
        }}
      >
        <Figure name="当前等级">
          <LevelBadge name={level.name} rank={level.rank} />{' '}
          {provinces?.map(shortProvince).join('、')}
        </Figure>
        <Figure name="到期时间">
          {level.endTime === null ? '—' : formatDay(level.endTime)}
          <Link
            component="button"
            variant="caption"
            sx={{ ml: 1, verticalAlign: 'baseline' }}
            onClick={() => dispatch(dialogOpened({ dialog: 'periods' }))}
          >
            服务期详情
          </Link>
        </Figure>
        <Figure name={provinces ? '今日省外公告全文' : '今日公告全文'}>
          {describeQuota(quotas?.fullNotices)}
        </Figure>
        <Figure name="今日导出">{describeQuota(quotas?.exportRows)}</Figure>
      </Box>
    </Panel>
  );
}
