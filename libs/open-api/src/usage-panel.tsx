import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Typography from '@mui/material/Typography';
import { endpoint } from '@tw/api';
import { getApiUsage } from '@tw/contract-open-api';
import { DataTable, Panel, QueryState } from '@tw/ui';
import { formatCount } from '@tw/vocabulary';
import { useKeys } from './use-keys';

const { useQuery: useUsage } = endpoint(getApiUsage).query({ provides: ['ApiKeys'] });

export function UsagePanel() {
  const query = useUsage();
  const keys = useKeys();
  const refresh = () => Promise.all([query.refetch(), keys.refetch()]);

  return (
    <Panel title="用量" actions={<Button onClick={refresh}>刷新</Button>}>
      <QueryState query={query}>
        {({ limit, usedToday, days }) => (
          <Box sx={{ display: 'grid', gap: 1 }}>
            <Typography variant="subtitle1" component="p">
              今日已调用 {formatCount(usedToday)} / {formatCount(limit)} 次
            </Typography>
            <LinearProgress
              variant="determinate"
              aria-label="今日用量"
              value={Math.min(100, (100 * usedToday) / limit)}
            />
            <Typography color="textSecondary">
              主账号与子账号的所有密钥共用额度，北京时间 0 点恢复。
            </Typography>
            {days.length > 0 && (
              <DataTable
                label="近 30 天用量"
                rows={days}
                columns={[
                  { title: '日期（近 30 天）', cell: ({ day }) => day },
                  { title: '调用次数', align: 'right', cell: ({ calls }) => formatCount(calls) },
                ]}
              />
            )}
          </Box>
        )}
      </QueryState>
    </Panel>
  );
}
